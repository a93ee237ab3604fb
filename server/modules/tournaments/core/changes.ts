// The difference between two reports of a tournament, which is all that its open pages are sent.
import { isDeepStrictEqual } from 'node:util';
import type { PlayerNumber } from '@/engine/tournaments';
import type { ReportedPairing, ReportedStanding, TournamentReport } from './report';

export interface TournamentNews {
  /** The report's fields that have new values. A list that has lost or reordered rows is here whole. */
  fields: Partial<TournamentReport>;
  /** What is new in each row, by player. */
  standings?: Record<PlayerNumber, Partial<ReportedStanding>>;
  /** The players, if their order has changed. A place stays with its position in the order, unless a row says otherwise. */
  order?: PlayerNumber[];
  /** What is new in each row, by its index. */
  pairings?: Record<number, Partial<ReportedPairing>>;
  /** New lines, for the top of the log. */
  log?: TournamentReport['log'];
}

export function changedFields<T extends object>(before: Partial<T> | undefined, after: T): Partial<T> {
  const entries = Object.entries(after).filter(
    ([key, value]) => Object(before)[key] !== value && !isDeepStrictEqual(Object(before)[key], value),
  );
  // Object.fromEntries forgets the type of the keys.
  return Object.fromEntries(entries) as Partial<T>;
}

function changedRows<T extends object>(
  rows: [key: number, before: Partial<T> | undefined, after: T][],
): Record<number, Partial<T>> | undefined {
  const changed = rows
    .map(([key, before, after]) => [key, changedFields(before, after)] as const)
    .filter(([, change]) => Object.keys(change).length > 0);
  return changed.length > 0 ? Object.fromEntries(changed) : undefined;
}

export function newsBetween<Report extends Pick<TournamentReport, 'standings' | 'pairings' | 'log'>>(
  before: Report,
  after: Report,
): TournamentNews {
  const { standings, pairings, log, ...rest } = after;
  const byPlayer = new Map(before.standings.map((row) => [row.player, row]));
  const order = standings.map(({ player }) => player);
  const lostPairings = pairings.length < before.pairings.length;
  const added = log.filter(({ id }) => id > (before.log[0]?.id ?? 0));
  const logGrew = isDeepStrictEqual(log, [...added, ...before.log]);
  return {
    fields: { ...changedFields<object>(before, rest), ...(lostPairings && { pairings }), ...(!logGrew && { log }) },
    standings: changedRows(
      standings.map((row, at) => [
        row.player,
        { ...byPlayer.get(row.player), place: before.standings[at]?.place },
        row,
      ]),
    ),
    order: isDeepStrictEqual(order, [...byPlayer.keys()]) ? undefined : order,
    pairings: lostPairings ? undefined : changedRows(pairings.map((row, at) => [at, before.pairings[at], row])),
    log: logGrew && added.length > 0 ? added : undefined,
  };
}
