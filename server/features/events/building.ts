// The one exit for a player's pool, and the deck that they build from it.
import { and, sql } from 'drizzle-orm';
import { type CardId, plainCopies } from '@/engine';
import { deckFaults, FORMATS } from '@/engine/collection';
import { countCards } from '@/engine/decks';
import { activePlayers, isOver, type PlayerNumber } from '@/engine/events';
import { awaited, hasPicked, isAway, sensibleDeck, unused } from '@/engine/limited';
import { type Database, only, type Queries, type Transaction } from '../../platform/db';
import { Refusal } from '../../platform/refusal';
import { podOf } from './drafting';
import { namingFor } from './naming';
import {
  changeEvent,
  entriesOf,
  type Entry,
  entryOf,
  holdEvent,
  readEvent,
  rulesetOfEvent,
  type StoredEvent,
  updateEntry,
  updateEvent,
} from './store';
import { eventEntries } from './tables';

/** How long the others wait for a player who is not on the site to begin a deck. */
const PATIENCE_MS = 2 * 60_000;

export interface OwnCards {
  pool: CardId[];
  deck: CardId[];
  ready: boolean;
  /** How long is left to pick, or to build. Null if there is neither to do. */
  remainingMs: number | null;
  /** While drafting. The pack is empty once the player has picked from it. */
  draft: {
    pick: number;
    pack: CardId[];
    /** The names of those whose pick the table waits for. */
    awaited: string[];
    /** Whether the table has stopped waiting for the reader. */
    away: boolean;
  } | null;
}

async function cardsOf(db: Queries, id: string, { player }: Entry): Promise<{ pool: CardId[]; deck: CardId[] }> {
  const { pool, deck } = eventEntries;
  const row = only(
    await db
      .select({ pool, deck })
      .from(eventEntries)
      .where(entriesOf(id, [player])),
  );
  return { pool: row.pool, deck: row.deck.map(({ card }) => card) };
}

function ownEntry(event: StoredEvent, accountId: string): Entry {
  const entry = entryOf(event, accountId);
  if (!entry) throw new Refusal('FORBIDDEN', 'You are not in this event.');
  return entry;
}

/** When the player must have finished building. Null if they may not build now. */
function buildDeadline({ stage, endsAt }: StoredEvent, { ready, buildBy }: Entry): number | null {
  if (stage === 'building') return Math.max(endsAt, buildBy);
  return (stage === 'playing' || stage === 'break') && !ready ? buildBy : null;
}

export async function ownCards(db: Queries, accountId: string, id: string): Promise<OwnCards> {
  const event = await readEvent(db, id);
  const entry = ownEntry(event, accountId);
  const left = (deadline: number | null): number | null =>
    deadline === null ? null : Math.max(0, deadline - event.now);
  const pod = isOver(event.stage) ? undefined : await podOf(db, id, entry.player);
  const seat = pod?.draft.seats.find(({ player }) => player === entry.player);
  if (!pod || !seat) {
    return {
      ...(await cardsOf(db, id, entry)),
      ready: entry.ready,
      remainingMs: left(buildDeadline(event, entry)),
      draft: null,
    };
  }
  const pack = hasPicked(pod.draft, seat) ? [] : seat.pack;
  const naming = await namingFor(db, event, accountId);
  const names = awaited(pod.draft, activePlayers(event)).map((player) => naming.player(player).name);
  const draft = { pick: pod.draft.passes, pack, awaited: names, away: isAway(seat) };
  return { pool: seat.pool, deck: [], ready: false, remainingMs: left(pod.pickBy), draft };
}

/** Saves a deck as far as it has got. `ready` says that it is finished. */
export function saveBuild(
  db: Database,
  accountId: string,
  { id, cards, ready }: { id: string; cards: CardId[]; ready: boolean },
): Promise<void> {
  return db.transaction(async (tx) => {
    await holdEvent(tx, id);
    const event = await readEvent(tx, id);
    const entry = ownEntry(event, accountId);
    if (buildDeadline(event, entry) === null) throw new Refusal('CONFLICT', 'Your deck cannot be changed now.');
    const { pool } = await cardsOf(tx, id, entry);
    if (unused(cards, pool).length > 0)
      throw new Refusal('BAD_REQUEST', 'That deck holds cards that your pool does not.');
    const faults = deckFaults(
      { ...FORMATS.pool, ruleset: rulesetOfEvent(event) },
      cards,
      new Map(countCards(pool).map(({ card, count }) => [card, count])),
    );
    if (faults.length > 0 && (ready || cards.length > FORMATS.pool.size.most))
      throw new Refusal('BAD_REQUEST', faults.join(' '));
    await updateEntry(tx, id, entry.player, { deck: plainCopies(cards), ...(ready !== entry.ready && { ready }) });
  });
}

/** Building is over when its time is up, or when all are ready but those who are `away` and have not chosen a card. */
async function isBuilt(db: Queries, event: StoredEvent, away: readonly PlayerNumber[]): Promise<boolean> {
  const { id, stage, now, endsAt, plan, entries } = event;
  if (stage !== 'building') return false;
  const building = entries.filter(({ status, ready }) => status === 'in' && !ready).map(({ player }) => player);
  if (now >= endsAt || building.length === 0) return true;
  const patient = now < endsAt - plan.buildMinutes * 60_000 + PATIENCE_MS;
  const nobodyWaits = building.length === activePlayers(event).length;
  if (patient || nobodyWaits || !building.every((player) => away.includes(player))) return false;
  return (await db.$count(eventEntries, and(entriesOf(id, building), sql`${eventEntries.deck} <> '[]'`))) === 0;
}

function outOfTime({ stage, now, entries }: StoredEvent): Entry[] {
  return stage === 'building' || isOver(stage) ? [] : entries.filter(({ ready, buildBy }) => !ready && now >= buildBy);
}

async function finishDecks(tx: Transaction, event: StoredEvent): Promise<void> {
  for (const entry of outOfTime(event)) {
    const { pool, deck } = await cardsOf(tx, event.id, entry);
    await updateEntry(tx, event.id, entry.player, {
      deck: plainCopies(sensibleDeck(rulesetOfEvent(event), pool, deck)),
      ready: true,
    });
  }
}

/** Closes the building when it is over, and finishes the decks of those whose time is up. Says whether it did either. */
export async function conductBuilding(
  db: Database,
  seen: StoredEvent,
  away: readonly PlayerNumber[],
): Promise<boolean> {
  if (!(await isBuilt(db, seen, away)) && outOfTime(seen).length === 0) return false;
  await changeEvent(db, seen.id, async (tx, event) => {
    if (await isBuilt(tx, event, away)) await updateEvent(tx, event.id, { stage: 'break', endsAt: event.now });
    else await finishDecks(tx, event);
  });
  return true;
}
