// Reading a tournament, and the one way to change it. A transaction that also locks accounts locks them first.
import { and, eq, getTableColumns, inArray, type SQL, sql } from 'drizzle-orm';
import type { PgUpdateSetSource } from 'drizzle-orm/pg-core';
import type { CardId, Ruleset } from '@/engine';
import { FORMATS } from '@/engine/collection';
import { rulesetWith } from '@/engine/made';
import type { Match, Pairing, PlayerNumber, Tournament } from '@/engine/tournaments';
import { accounts } from '@/server/modules/account';
import type { Database, Queries, Transaction } from '@/server/platform/db';
import { hint, type Topic } from '@/server/platform/hints';
import { Refusal } from '@/server/platform/refusal';
import { SITE_NOW } from '@/server/platform/site-clock';
import type { TournamentAct } from './acts';
import { tournamentEntries, tournamentGames, tournamentLog, tournamentMatches, tournaments } from './tables';

export type TournamentRow = typeof tournaments.$inferSelect & { now: number };

/** An entry without its cards. */
export type TournamentEntry = Omit<
  typeof tournamentEntries.$inferSelect,
  'eventId' | 'lot' | 'deck' | 'sorcerer' | 'pool'
>;

export type StoredTournament = TournamentRow & Omit<Tournament, 'entries'> & { entries: TournamentEntry[] };

export type MatchKey = Pick<Pairing, 'round' | 'table'>;

export const TOURNAMENT_NOW = sql<number>`coalesce(${tournaments.pausedAt}, ${SITE_NOW}) - ${tournaments.pausedMs}`;

export async function readRow(db: Queries, id: string): Promise<TournamentRow> {
  const [row] = await db
    .select({ ...getTableColumns(tournaments), now: TOURNAMENT_NOW })
    .from(tournaments)
    .where(eq(tournaments.id, id));
  if (!row) throw new Refusal('NOT_FOUND', 'no-such-event', 'There is no such event.');
  return row;
}

export function entriesOf(id: string, players?: readonly PlayerNumber[]): SQL | undefined {
  return and(eq(tournamentEntries.eventId, id), players && inArray(tournamentEntries.player, [...players]));
}

export function readEntries(db: Queries, id: string, players?: readonly PlayerNumber[]): Promise<TournamentEntry[]> {
  const { player, accountId, status, banned, agreed, deckId, deckName, ready, buildBy, place, prizePacks } =
    tournamentEntries;
  return db
    .select({ player, accountId, status, banned, agreed, deckId, deckName, ready, buildBy, place, prizePacks })
    .from(tournamentEntries)
    .where(entriesOf(id, players))
    .orderBy(tournamentEntries.lot);
}

export function matchesOf(id: string, at?: MatchKey): SQL | undefined {
  return and(
    eq(tournamentMatches.eventId, id),
    at && and(eq(tournamentMatches.round, at.round), eq(tournamentMatches.table, at.table)),
  );
}

export async function readMatches(db: Queries, id: string, at?: MatchKey): Promise<Match[]> {
  const { eventId, round, table, knockout, first, second, verdict, since } = tournamentMatches;
  const games = sql<Match['games']>`coalesce(
    json_agg(json_build_object('id', ${tournamentGames.gameId}, 'outcome', ${tournamentGames.outcome}) order by ${tournamentGames.number})
      filter (where ${tournamentGames.gameId} is not null), '[]')`;
  const rows = await db
    .select({ round, table, knockout, first, second, verdict, since, games })
    .from(tournamentMatches)
    .leftJoin(
      tournamentGames,
      and(eq(tournamentGames.eventId, eventId), eq(tournamentGames.round, round), eq(tournamentGames.table, table)),
    )
    .where(matchesOf(id, at))
    .groupBy(eventId, round, table)
    .orderBy(round, table);
  return rows.map(({ first, second, ...match }) => ({ ...match, players: [first, second] }));
}

export async function readTournament(db: Queries, id: string): Promise<StoredTournament> {
  const row = await readRow(db, id);
  // Entries are read last, so that everyone who is in a match is among them.
  return { ...row, matches: await readMatches(db, id), entries: await readEntries(db, id) };
}

/** Locks the tournament's row, so that changes to it take turns on all servers. */
export async function lockTournament(tx: Transaction, id: string): Promise<void> {
  await tx.select({ id: tournaments.id }).from(tournaments).where(eq(tournaments.id, id)).for('no key update');
}

export const TOURNAMENT_CHANGED: Topic<null> = { name: 'event' };

/** Has the tournament's open pages told what has changed, after the commit. Each write that they can see calls this. */
export function hintChanged(tx: Transaction, id: string): void {
  hint(tx, TOURNAMENT_CHANGED, id, null);
}

export type TournamentChange<T = void> = (tx: Transaction, tournament: StoredTournament) => Promise<T>;

export function changeTournament<T>(db: Database, id: string, change: TournamentChange<T>): Promise<T> {
  return db.transaction(async (tx) => {
    await lockTournament(tx, id);
    return change(tx, await readTournament(tx, id));
  });
}

export async function updateTournament(
  tx: Transaction,
  id: string,
  values: PgUpdateSetSource<typeof tournaments>,
): Promise<void> {
  await tx.update(tournaments).set(values).where(eq(tournaments.id, id));
  hintChanged(tx, id);
}

export async function updateEntry(
  tx: Transaction,
  id: string,
  player: PlayerNumber,
  values: Partial<typeof tournamentEntries.$inferInsert>,
): Promise<void> {
  await tx
    .update(tournamentEntries)
    .set(values)
    .where(entriesOf(id, [player]));
  // The rest of the room sees who is in and who is ready, and need not hear of a player's cards.
  if ('status' in values || 'ready' in values) hintChanged(tx, id);
}

export async function logTournamentAct(tx: Transaction, eventId: string, act: TournamentAct): Promise<void> {
  await tx.insert(tournamentLog).values({ eventId, act });
  hintChanged(tx, eventId);
}

export async function isDeleted(db: Queries, { accountId }: TournamentEntry): Promise<boolean> {
  return (await db.$count(accounts, and(eq(accounts.id, accountId), eq(accounts.status, 'deleted')))) > 0;
}

/** A deleted account is dealt nothing, and a pool that it was drafting is not handed to it. */
export async function givePool(tx: Transaction, id: string, entry: TournamentEntry, pool: CardId[]): Promise<void> {
  if (!(await isDeleted(tx, entry))) await updateEntry(tx, id, entry.player, { pool });
}

export function entryOf({ entries }: StoredTournament, accountId: string | undefined): TournamentEntry | undefined {
  return entries.find((entry) => entry.accountId === accountId);
}

export function rulesetOfTournament({ set, format, rulesVersion }: TournamentRow): Ruleset {
  return rulesetWith(set?.cards, rulesVersion ?? FORMATS[format].ruleset.version);
}
