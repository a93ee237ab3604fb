import { and, count, desc, eq, inArray, type SQL } from 'drizzle-orm';
import { CURRENT_RULESET, type CardId, type Copy, type Finish } from '@/engine';
import { ECONOMY, playableSet } from '@/engine/collection';
import { accounts } from '@/server/modules/account';
import type { Queries } from '@/server/platform/db';
import { purseOf } from './ledger';
import { copies } from './tables';
import { type DustValue, worthOf } from './worth';

/** One answer lists no more copies than this. */
export const MOST_COPIES_LISTED = 2000;

export interface Holding {
  id: CardId;
  name: string;
  count: number;
  /** Only those that are owned, the finest first. */
  finishes: { finish: Finish; count: number }[];
}

export interface Collection {
  gold: number;
  /** `dust` and `packs` include the bound ones. */
  dust: number;
  boundDust: number;
  packs: number;
  boundPacks: number;
  /** A legendary is certain within this many packs. */
  legendaryWithin: number;
  cards: Holding[];
}

export interface OwnedCopy extends Copy, DustValue {
  id: string;
  serial: number;
  origin: (typeof copies.$inferSelect)['origin'];
  bound: boolean;
  openedBy: string;
  openedAt: string;
}

export async function holdingsOf(db: Queries, ownerId: string): Promise<Holding[]> {
  const rows = await db
    .select({ id: copies.card, finish: copies.finish, count: count() })
    .from(copies)
    .where(eq(copies.ownerId, ownerId))
    .groupBy(copies.card, copies.finish)
    .orderBy(copies.card, desc(copies.finish));
  const holdings = new Map<CardId, Holding>();
  for (const { id, ...pile } of rows) {
    const holding = holdings.get(id) ?? { id, name: CURRENT_RULESET.card(id).name, count: 0, finishes: [] };
    holding.count += pile.count;
    holding.finishes.push(pile);
    holdings.set(id, holding);
  }
  return [...holdings.values()];
}

export function countsIn(holdings: Holding[]): Map<CardId, number> {
  return new Map(holdings.map(({ id, count }) => [id, count]));
}

export async function collectionOf(db: Queries, accountId: string): Promise<Collection> {
  const { gold, dust, boundDust, packs, boundPacks, packsWithoutLegendary } = await purseOf(db, accountId);
  return {
    gold,
    dust: dust + boundDust,
    boundDust,
    packs: packs + boundPacks,
    boundPacks,
    legendaryWithin: Math.max(1, ECONOMY.pity - packsWithoutLegendary),
    cards: await holdingsOf(db, accountId),
  };
}

/** The finest first. */
export async function findCopies(
  db: Queries,
  where: SQL | undefined,
  limit = MOST_COPIES_LISTED,
): Promise<OwnedCopy[]> {
  const { id, finish, serial, origin, bound, rulesVersion, openedAt } = copies;
  const rows = await db
    .select({ id, card: copies.card, finish, serial, origin, bound, rulesVersion, openedAt, openedBy: accounts.name })
    .from(copies)
    .innerJoin(accounts, eq(accounts.id, copies.openerId))
    .where(where)
    .orderBy(desc(finish), copies.card, serial)
    .limit(limit);
  return rows.map((row) => ({ ...row, ...worthOf(row), openedAt: row.openedAt.toISOString() }));
}

export function copiesOfCard(db: Queries, ownerId: string, id: CardId): Promise<OwnedCopy[]> {
  return findCopies(db, and(eq(copies.ownerId, ownerId), eq(copies.card, id)));
}

/** Those of these copies that the account holds now. */
export function heldCopies(db: Queries, ownerId: string, ids: string[]): Promise<OwnedCopy[]> {
  return findCopies(db, and(eq(copies.ownerId, ownerId), inArray(copies.id, ids)));
}

export function tradableCopies(db: Queries, ownerId: string): Promise<OwnedCopy[]> {
  return findCopies(db, and(eq(copies.ownerId, ownerId), eq(copies.bound, false)));
}

/** Plain copies beyond a playable set. Bound ones go before tradable ones, and high serial numbers before low. */
export async function spareCopies(db: Queries, ownerId: string): Promise<(Copy & DustValue & { id: string })[]> {
  const left = countsIn(await holdingsOf(db, ownerId));
  const { id, card, finish, origin, rulesVersion } = copies;
  const plain = await db
    .select({ id, card, finish, origin, rulesVersion })
    .from(copies)
    .where(
      and(eq(copies.ownerId, ownerId), eq(copies.finish, 'normal'), inArray(copies.origin, ['pack', 'craft', 'prize'])),
    )
    .orderBy(desc(copies.bound), desc(copies.serial));
  const spares = plain.filter((copy) => {
    const owned = left.get(copy.card) ?? 0;
    left.set(copy.card, owned - 1);
    return owned > playableSet(copy.card);
  });
  return spares.slice(0, MOST_COPIES_LISTED).map((copy) => ({ ...copy, ...worthOf(copy) }));
}
