// Reading an event, and the one way to change it. A transaction that also locks accounts locks them first.
import { and, eq, getTableColumns, inArray, type SQL, sql } from 'drizzle-orm';
import type { PgUpdateSetSource } from 'drizzle-orm/pg-core';
import type { CardId, Ruleset } from '@/engine';
import { FORMATS } from '@/engine/collection';
import type { Match, Pairing, PlayerNumber, Tournament } from '@/engine/events';
import { rulesetWith } from '@/engine/made';
import type { Database, Queries, Transaction } from '../../platform/db';
import { hint } from '../../platform/hints';
import { Refusal } from '../../platform/refusal';
import { SITE_NOW } from '../../platform/site-clock';
import { accounts } from '../accounts';
import type { Act } from './acts';
import { EVENT_CHANGED } from './changes';
import { eventEntries, eventGames, eventLog, eventMatches, events } from './tables';

export type EventRow = typeof events.$inferSelect & { now: number };

/** An entry without its cards. */
export type Entry = Omit<typeof eventEntries.$inferSelect, 'eventId' | 'lot' | 'deck' | 'pool'>;

export type StoredEvent = EventRow & Omit<Tournament, 'entries'> & { entries: Entry[] };

export type Table = Pick<Pairing, 'round' | 'table'>;

const EVENT_NOW = sql<number>`coalesce(${events.pausedAt}, ${SITE_NOW}) - ${events.pausedMs}`;

export async function readRow(db: Queries, id: string): Promise<EventRow> {
  const [row] = await db
    .select({ ...getTableColumns(events), now: EVENT_NOW })
    .from(events)
    .where(eq(events.id, id));
  if (!row) throw new Refusal('NOT_FOUND', 'There is no such event.');
  return row;
}

export function entriesOf(id: string, players?: readonly PlayerNumber[]): SQL | undefined {
  return and(eq(eventEntries.eventId, id), players && inArray(eventEntries.player, [...players]));
}

export function readEntries(db: Queries, id: string, players?: readonly PlayerNumber[]): Promise<Entry[]> {
  const { player, accountId, status, banned, agreed, deckId, deckName, ready, buildBy, place, prizePacks } =
    eventEntries;
  return db
    .select({ player, accountId, status, banned, agreed, deckId, deckName, ready, buildBy, place, prizePacks })
    .from(eventEntries)
    .where(entriesOf(id, players))
    .orderBy(eventEntries.lot);
}

export function matchesOf(id: string, at?: Table): SQL | undefined {
  return and(
    eq(eventMatches.eventId, id),
    at && and(eq(eventMatches.round, at.round), eq(eventMatches.table, at.table)),
  );
}

export async function readMatches(db: Queries, id: string, at?: Table): Promise<Match[]> {
  const { eventId, round, table, knockout, first, second, verdict, since } = eventMatches;
  const games = sql<Match['games']>`coalesce(
    json_agg(json_build_object('id', ${eventGames.gameId}, 'outcome', ${eventGames.outcome}) order by ${eventGames.number})
      filter (where ${eventGames.gameId} is not null), '[]')`;
  const rows = await db
    .select({ round, table, knockout, first, second, verdict, since, games })
    .from(eventMatches)
    .leftJoin(
      eventGames,
      and(eq(eventGames.eventId, eventId), eq(eventGames.round, round), eq(eventGames.table, table)),
    )
    .where(matchesOf(id, at))
    .groupBy(eventId, round, table)
    .orderBy(round, table);
  return rows.map(({ first, second, ...match }) => ({ ...match, players: [first, second] }));
}

export async function readEvent(db: Queries, id: string): Promise<StoredEvent> {
  const row = await readRow(db, id);
  // Entries are read last, so that everyone who is in a match is among them.
  return { ...row, matches: await readMatches(db, id), entries: await readEntries(db, id) };
}

/** Makes the changes to an event take turns, on all servers. */
export async function holdEvent(tx: Transaction, id: string): Promise<void> {
  await tx.select({ id: events.id }).from(events).where(eq(events.id, id)).for('no key update');
}

/** Has the event's open pages load it again, after the commit. Each write that they can see calls this. */
export function announce(tx: Transaction, id: string): void {
  hint(tx, EVENT_CHANGED, id, null);
}

export type Change<T = void> = (tx: Transaction, event: StoredEvent) => Promise<T>;

export function changeEvent<T>(db: Database, id: string, change: Change<T>): Promise<T> {
  return db.transaction(async (tx) => {
    await holdEvent(tx, id);
    return change(tx, await readEvent(tx, id));
  });
}

export async function updateEvent(
  tx: Transaction,
  id: string,
  values: PgUpdateSetSource<typeof events>,
): Promise<void> {
  await tx.update(events).set(values).where(eq(events.id, id));
  announce(tx, id);
}

export async function updateEntry(
  tx: Transaction,
  id: string,
  player: PlayerNumber,
  values: Partial<typeof eventEntries.$inferInsert>,
): Promise<void> {
  await tx
    .update(eventEntries)
    .set(values)
    .where(entriesOf(id, [player]));
  // The rest of the room sees who is in and who is ready, and need not hear of a player's cards.
  if ('status' in values || 'ready' in values) announce(tx, id);
}

export async function logAct(tx: Transaction, eventId: string, act: Act): Promise<void> {
  await tx.insert(eventLog).values({ eventId, act });
  announce(tx, eventId);
}

export async function isDeleted(db: Queries, { accountId }: Entry): Promise<boolean> {
  return (await db.$count(accounts, and(eq(accounts.id, accountId), eq(accounts.status, 'deleted')))) > 0;
}

/** A deleted account is dealt nothing, and a pool that it was drafting is not handed to it. */
export async function givePool(tx: Transaction, id: string, entry: Entry, pool: CardId[]): Promise<void> {
  if (!(await isDeleted(tx, entry))) await updateEntry(tx, id, entry.player, { pool });
}

export function entryOf({ entries }: StoredEvent, accountId: string | undefined): Entry | undefined {
  return entries.find((entry) => entry.accountId === accountId);
}

export function rulesetOfEvent({ set, format }: EventRow): Ruleset {
  return set ? rulesetWith(set.cards) : FORMATS[format].ruleset;
}
