// A pick locks only its pod, so that the pods of a large draft do not wait for each other.
import { and, eq, type SQL, sql } from 'drizzle-orm';
import { plainCopies } from '@/engine';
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
import { activePlayers, type PlayerNumber } from '@/engine/tournaments';
import { refreshPages } from '@/server/modules/account';
import { asJson, type Database, type Queries, type Transaction } from '@/server/platform/db';
import { secureRandom } from '@/server/platform/random-id';
import { Refusal } from '@/server/platform/refusal';
import {
  changeTournament,
  type TournamentEntry,
  entryOf,
  givePool,
  readTournament,
  rulesetOfTournament,
  type StoredTournament,
  updateEntry,
  updateTournament,
} from './store';
import { tournamentPods } from './tables';

type Pod = typeof tournamentPods.$inferSelect;

/** A full pack gets the whole pick time, and the last two cards get a little over half. */
function pickBy({ now, plan }: StoredTournament, { passes }: Draft): number {
  return now + Math.round(plan.pickSeconds * 1000 * (1 - (passes % LIMITED.packSize) / (2 * LIMITED.packSize)));
}

export async function openPods(
  tx: Transaction,
  tournament: StoredTournament,
  drafters: readonly TournamentEntry[],
): Promise<void> {
  const pods = podsOf(drafters.map(({ player }) => player)).map((players, index) => {
    const draft = openDraft(rulesetOfTournament(tournament), players, secureRandom);
    return { eventId: tournament.id, number: index + 1, draft, pickBy: pickBy(tournament, draft) };
  });
  await tx.insert(tournamentPods).values(pods);
}

function seating(id: string, player: PlayerNumber): SQL | undefined {
  return and(eq(tournamentPods.eventId, id), sql`${tournamentPods.draft} @> ${asJson({ seats: [{ player }] })}::jsonb`);
}

export async function podOf(db: Queries, id: string, player: PlayerNumber): Promise<Pod | undefined> {
  return (await db.select().from(tournamentPods).where(seating(id, player)))[0];
}

function isDue(tournament: StoredTournament, { draft, pickBy }: Pod): boolean {
  if (isDrafted(draft) || tournament.pausedAt !== null) return false;
  return tournament.now >= pickBy || awaited(draft, activePlayers(tournament)).length === 0;
}

const thePod = ({ eventId, number }: Pod): SQL | undefined =>
  and(eq(tournamentPods.eventId, eventId), eq(tournamentPods.number, number));

/** Stores a pod that is locked, after passing its packs if that is due. */
async function store(tx: Transaction, tournament: StoredTournament, pod: Pod): Promise<void> {
  const draft = isDue(tournament, pod) ? pass(rulesetOfTournament(tournament), pod.draft) : pod.draft;
  await tx
    .update(tournamentPods)
    .set({ draft, pickBy: draft === pod.draft ? pod.pickBy : pickBy(tournament, draft) })
    .where(thePod(pod));
  for (const { player, accountId } of tournament.entries) {
    if (draft.seats.some((seat) => seat.player === player)) refreshPages(tx, 'event.cards', accountId);
  }
}

export interface DraftPick {
  id: string;
  /** Which pick this answers, counted from 0, so that a repeat cannot take a card from the next pack. */
  number: number;
  card: string;
}

export function pickCard(db: Database, accountId: string, { id, number, card }: DraftPick): Promise<void> {
  return db.transaction(async (tx) => {
    const tournament = await readTournament(tx, id);
    const player = entryOf(tournament, accountId)?.player ?? 0;
    const [pod] = await tx.select().from(tournamentPods).where(seating(id, player)).for('update');
    const seat = pod?.draft.seats.find((each) => each.player === player);
    if (!pod || !seat) throw new Refusal('FORBIDDEN', 'not-drafting', 'You are not drafting in this event.');
    if (seat.pool[number] === card) return;
    if (number !== pod.draft.passes || hasPicked(pod.draft, seat))
      throw new Refusal('CONFLICT', 'stale-pick', 'That pack has moved on.');
    if (!seat.pack.includes(card))
      throw new Refusal('BAD_REQUEST', 'card-not-offered', 'That card is not in your pack.');
    await store(tx, tournament, { ...pod, draft: pick(pod.draft, player, seat.pack.indexOf(card)) });
  });
}

/** Has the player's pod wait for their picks again, if it had stopped. */
export async function returnToDraft(
  tx: Transaction,
  tournament: StoredTournament,
  player: PlayerNumber,
): Promise<void> {
  const [pod] = await tx.select().from(tournamentPods).where(seating(tournament.id, player)).for('update');
  if (!pod?.draft.seats.some((seat) => seat.player === player && isAway(seat))) return;
  await store(tx, tournament, { ...pod, draft: comeBack(pod.draft, player) });
}

/** Hands each player their picks. One who had no seat, and may yet come back, gets what a bot would have drafted. */
async function closeDraft(tx: Transaction, tournament: StoredTournament): Promise<void> {
  const { id, stage, now, plan, entries } = tournament;
  if (stage !== 'drafting') return;
  const pods = await tx.delete(tournamentPods).where(eq(tournamentPods.eventId, id)).returning();
  const seats = new Map(pods.flatMap(({ draft }) => draft.seats.map((seat) => [seat.player, seat])));
  const ruleset = rulesetOfTournament(tournament);
  // Skip latecomers, whose `buildBy` is set: they were dealt a pool on entering.
  for (const entry of entries.filter(({ buildBy }) => buildBy === 0)) {
    const seat = seats.get(entry.player);
    await givePool(tx, id, entry, seat?.pool ?? draftedPool(ruleset, secureRandom));
    // Nobody waits for the deck of a player who is still away. They can change it while the others build.
    if (seat && isAway(seat) && entry.status === 'in') {
      await updateEntry(tx, id, entry.player, { deck: plainCopies(sensibleDeck(ruleset, seat.pool)), ready: true });
    }
  }
  await updateTournament(tx, id, { stage: 'building', endsAt: now + plan.buildMinutes * 60_000 });
}

/** Picks for those whose time is up, and ends the draft when every pod is done. */
export async function conductDraft(db: Database, tournament: StoredTournament): Promise<void> {
  const pods = await db.select().from(tournamentPods).where(eq(tournamentPods.eventId, tournament.id));
  if (pods.every(({ draft }) => isDrafted(draft))) return changeTournament(db, tournament.id, closeDraft);
  for (const due of pods.filter((pod) => isDue(tournament, pod))) {
    await db.transaction(async (tx) => {
      const [pod] = await tx.select().from(tournamentPods).where(thePod(due)).for('update');
      if (pod) await store(tx, tournament, pod);
    });
  }
}
