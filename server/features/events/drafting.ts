// A pick locks only its pod, so that the pods of a large draft do not wait for each other.
import { and, eq, type SQL, sql } from 'drizzle-orm';
import { plainCopies } from '@/engine';
import { activePlayers, type PlayerNumber } from '@/engine/events';
import {
  awaited,
  comeBack,
  type Draft,
  draftedPool,
  hasPicked,
  isAway,
  isDrafted,
  LIMITED,
  openDraft,
  pass,
  pick,
  podsOf,
  sensibleDeck,
} from '@/engine/limited';
import { asJson, type Database, type Queries, type Transaction } from '../../platform/db';
import { hint } from '../../platform/hints';
import { secureRandom } from '../../platform/random-id';
import { Refusal } from '../../platform/refusal';
import { PACK_PASSED } from './changes';
import {
  changeEvent,
  type Entry,
  entryOf,
  givePool,
  readEvent,
  rulesetOfEvent,
  type StoredEvent,
  updateEntry,
  updateEvent,
} from './store';
import { eventPods } from './tables';

type Pod = typeof eventPods.$inferSelect;

/** A full pack gets the whole pick time, and the last two cards get a little over half. */
function pickBy({ now, plan }: StoredEvent, { passes }: Draft): number {
  return now + Math.round(plan.pickSeconds * 1000 * (1 - (passes % LIMITED.packSize) / (2 * LIMITED.packSize)));
}

export async function openPods(tx: Transaction, event: StoredEvent, drafters: readonly Entry[]): Promise<void> {
  const pods = podsOf(drafters.map(({ player }) => player)).map((players, index) => {
    const draft = openDraft(rulesetOfEvent(event), players, secureRandom);
    return { eventId: event.id, number: index + 1, draft, pickBy: pickBy(event, draft) };
  });
  await tx.insert(eventPods).values(pods);
}

function seating(id: string, player: PlayerNumber): SQL | undefined {
  return and(eq(eventPods.eventId, id), sql`${eventPods.draft} @> ${asJson({ seats: [{ player }] })}::jsonb`);
}

export async function podOf(db: Queries, id: string, player: PlayerNumber): Promise<Pod | undefined> {
  return (await db.select().from(eventPods).where(seating(id, player)))[0];
}

function isDue(event: StoredEvent, { draft, pickBy }: Pod): boolean {
  if (isDrafted(draft) || event.pausedAt !== null) return false;
  return event.now >= pickBy || awaited(draft, activePlayers(event)).length === 0;
}

const thePod = ({ eventId, number }: Pod): SQL | undefined =>
  and(eq(eventPods.eventId, eventId), eq(eventPods.number, number));

/** Stores a pod that is locked, after passing its packs if that is due. */
async function store(tx: Transaction, event: StoredEvent, pod: Pod): Promise<void> {
  const draft = isDue(event, pod) ? pass(rulesetOfEvent(event), pod.draft) : pod.draft;
  await tx
    .update(eventPods)
    .set({ draft, pickBy: draft === pod.draft ? pod.pickBy : pickBy(event, draft) })
    .where(thePod(pod));
  for (const { player, accountId } of event.entries) {
    if (draft.seats.some((seat) => seat.player === player)) hint(tx, PACK_PASSED, accountId, null);
  }
}

export interface Choice {
  id: string;
  /** Which pick this answers, counted from 0, so that a repeat cannot take a card from the next pack. */
  number: number;
  card: string;
}

export function pickCard(db: Database, accountId: string, { id, number, card }: Choice): Promise<void> {
  return db.transaction(async (tx) => {
    const event = await readEvent(tx, id);
    const player = entryOf(event, accountId)?.player ?? 0;
    const [pod] = await tx.select().from(eventPods).where(seating(id, player)).for('update');
    const seat = pod?.draft.seats.find((each) => each.player === player);
    if (!pod || !seat) throw new Refusal('FORBIDDEN', 'You are not drafting in this event.');
    if (seat.pool[number] === card) return;
    if (number !== pod.draft.passes || hasPicked(pod.draft, seat))
      throw new Refusal('CONFLICT', 'That pack has moved on.');
    if (!seat.pack.includes(card)) throw new Refusal('BAD_REQUEST', 'That card is not in your pack.');
    await store(tx, event, { ...pod, draft: pick(pod.draft, player, seat.pack.indexOf(card)) });
  });
}

/** Has the player's pod wait for their picks again, if it had stopped. */
export async function returnToDraft(tx: Transaction, event: StoredEvent, player: PlayerNumber): Promise<void> {
  const [pod] = await tx.select().from(eventPods).where(seating(event.id, player)).for('update');
  if (!pod?.draft.seats.some((seat) => seat.player === player && isAway(seat))) return;
  await store(tx, event, { ...pod, draft: comeBack(pod.draft, player) });
}

/** Hands each player their picks. One who had no seat, and may yet come back, gets what a bot would have drafted. */
async function closeDraft(tx: Transaction, event: StoredEvent): Promise<void> {
  const { id, stage, now, plan, entries } = event;
  if (stage !== 'drafting') return;
  const pods = await tx.delete(eventPods).where(eq(eventPods.eventId, id)).returning();
  const seats = new Map(pods.flatMap(({ draft }) => draft.seats.map((seat) => [seat.player, seat])));
  const ruleset = rulesetOfEvent(event);
  // A latecomer, who has a time to build by, was dealt a pool on entering.
  for (const entry of entries.filter(({ buildBy }) => buildBy === 0)) {
    const seat = seats.get(entry.player);
    await givePool(tx, id, entry, seat?.pool ?? draftedPool(ruleset, secureRandom));
    // Nobody waits for the deck of a player who is still away. They can change it while the others build.
    if (seat && isAway(seat) && entry.status === 'in') {
      await updateEntry(tx, id, entry.player, { deck: plainCopies(sensibleDeck(ruleset, seat.pool)), ready: true });
    }
  }
  await updateEvent(tx, id, { stage: 'building', endsAt: now + plan.buildMinutes * 60_000 });
}

/** Picks for those whose time is up, and ends the draft when every pod is done. */
export async function conductDraft(db: Database, event: StoredEvent): Promise<void> {
  const pods = await db.select().from(eventPods).where(eq(eventPods.eventId, event.id));
  if (pods.every(({ draft }) => isDrafted(draft))) return changeEvent(db, event.id, closeDraft);
  for (const due of pods.filter((pod) => isDue(event, pod))) {
    await db.transaction(async (tx) => {
      const [pod] = await tx.select().from(eventPods).where(thePod(due)).for('update');
      if (pod) await store(tx, event, pod);
    });
  }
}
