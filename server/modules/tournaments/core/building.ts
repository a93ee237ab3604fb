// A player's card pool, which only this file sends to clients, and the deck that they build from it.
import { and, sql } from 'drizzle-orm';
import { type CardId, plainCopies } from '@/engine';
import { deckFaults, FORMATS } from '@/engine/collection';
import { countCards } from '@/engine/decks';
import { awaited, hasPicked, isAway, sensibleDeck, unused } from '@/engine/limited';
import { activePlayers, isOver, type PlayerNumber } from '@/engine/tournaments';
import { type Database, only, type Queries, type Transaction } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import { podOf } from './drafting';
import { readNaming } from './naming';
import {
  changeTournament,
  entriesOf,
  type TournamentEntry,
  entryOf,
  lockTournament,
  readTournament,
  rulesetOfTournament,
  type StoredTournament,
  updateEntry,
  updateTournament,
} from './store';
import { tournamentEntries } from './tables';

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

async function cardsOf(
  db: Queries,
  id: string,
  { player }: TournamentEntry,
): Promise<{ pool: CardId[]; deck: CardId[] }> {
  const { pool, deck } = tournamentEntries;
  const row = only(
    await db
      .select({ pool, deck })
      .from(tournamentEntries)
      .where(entriesOf(id, [player])),
  );
  return { pool: row.pool, deck: row.deck.map(({ card }) => card) };
}

function ownEntry(tournament: StoredTournament, accountId: string): TournamentEntry {
  const entry = entryOf(tournament, accountId);
  if (!entry) throw new Refusal('FORBIDDEN', 'not-entered', 'You are not in this event.');
  return entry;
}

/** When the player must have finished building. Null if they may not build now. */
function buildDeadline({ stage, endsAt }: StoredTournament, { ready, buildBy }: TournamentEntry): number | null {
  if (stage === 'building') return Math.max(endsAt, buildBy);
  return (stage === 'playing' || stage === 'break') && !ready ? buildBy : null;
}

export async function ownCards(db: Queries, accountId: string, id: string): Promise<OwnCards> {
  const tournament = await readTournament(db, id);
  const entry = ownEntry(tournament, accountId);
  const left = (deadline: number | null): number | null =>
    deadline === null ? null : Math.max(0, deadline - tournament.now);
  const pod = isOver(tournament.stage) ? undefined : await podOf(db, id, entry.player);
  const seat = pod?.draft.seats.find(({ player }) => player === entry.player);
  if (!pod || !seat) {
    return {
      ...(await cardsOf(db, id, entry)),
      ready: entry.ready,
      remainingMs: left(buildDeadline(tournament, entry)),
      draft: null,
    };
  }
  const pack = hasPicked(pod.draft, seat) ? [] : seat.pack;
  const naming = await readNaming(db, tournament, accountId);
  const names = awaited(pod.draft, activePlayers(tournament)).map((player) => naming.player(player).name);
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
    await lockTournament(tx, id);
    const tournament = await readTournament(tx, id);
    const entry = ownEntry(tournament, accountId);
    if (buildDeadline(tournament, entry) === null)
      throw new Refusal('CONFLICT', 'deck-locked', 'Your deck cannot be changed now.');
    const { pool } = await cardsOf(tx, id, entry);
    if (unused(cards, pool).length > 0)
      throw new Refusal('BAD_REQUEST', 'cards-not-in-pool', 'That deck holds cards that your pool does not.');
    const faults = deckFaults(
      { ...FORMATS.pool, ruleset: rulesetOfTournament(tournament) },
      cards,
      new Map(countCards(pool).map(({ card, count }) => [card, count])),
    );
    if (faults.length > 0 && (ready || cards.length > FORMATS.pool.size.most))
      throw new Refusal('BAD_REQUEST', 'deck-not-ready', faults.join(' '), { faults });
    await updateEntry(tx, id, entry.player, { deck: plainCopies(cards), ...(ready !== entry.ready && { ready }) });
  });
}

/** Building is over when its time is up, or when all are ready but those who are `away` and have not chosen a card. */
async function isBuilt(db: Queries, tournament: StoredTournament, away: readonly PlayerNumber[]): Promise<boolean> {
  const { id, stage, now, endsAt, plan, entries } = tournament;
  if (stage !== 'building') return false;
  const building = entries.filter(({ status, ready }) => status === 'in' && !ready).map(({ player }) => player);
  if (now >= endsAt || building.length === 0) return true;
  const patient = now < endsAt - plan.buildMinutes * 60_000 + PATIENCE_MS;
  const nobodyWaits = building.length === activePlayers(tournament).length;
  if (patient || nobodyWaits || !building.every((player) => away.includes(player))) return false;
  return (
    (await db.$count(tournamentEntries, and(entriesOf(id, building), sql`${tournamentEntries.deck} <> '[]'`))) === 0
  );
}

function outOfTime({ stage, now, entries }: StoredTournament): TournamentEntry[] {
  return stage === 'building' || isOver(stage) ? [] : entries.filter(({ ready, buildBy }) => !ready && now >= buildBy);
}

async function finishDecks(tx: Transaction, tournament: StoredTournament): Promise<void> {
  for (const entry of outOfTime(tournament)) {
    const { pool, deck } = await cardsOf(tx, tournament.id, entry);
    await updateEntry(tx, tournament.id, entry.player, {
      deck: plainCopies(sensibleDeck(rulesetOfTournament(tournament), pool, deck)),
      ready: true,
    });
  }
}

/** Closes the building when it is over, and finishes the decks of those whose time is up. Says whether it did either. */
export async function conductBuilding(
  db: Database,
  seen: StoredTournament,
  away: readonly PlayerNumber[],
): Promise<boolean> {
  if (!(await isBuilt(db, seen, away)) && outOfTime(seen).length === 0) return false;
  await changeTournament(db, seen.id, async (tx, tournament) => {
    if (await isBuilt(tx, tournament, away))
      await updateTournament(tx, tournament.id, { stage: 'break', endsAt: tournament.now });
    else await finishDecks(tx, tournament);
  });
  return true;
}
