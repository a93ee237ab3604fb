import blossom from 'edmonds-blossom-fixed';
import { type History, meetings, seated } from './history';
import type { Pair } from './match';

/** Opponents are first sought within this many places, which spares a large field most of its matching's time. */
const REACH = 40;

export interface Contender extends History {
  points: number;
}

/**
 * What a pair costs, as a list of faults from the gravest down. No number of lesser faults outweighs one graver.
 * The field is in order of standing, and `b` is null for a bye.
 */
export function faultsOf(field: readonly Contender[], a: Contender, b: Contender | null): number[] {
  if (!b) return [a.byes, 0, field.length - 1 - field.indexOf(a), 0, 0];
  // Two who are owed the same seat cannot both have it.
  const seatClash = a.firstSeats * b.firstSeats > 0 ? Math.min(Math.abs(a.firstSeats), Math.abs(b.firstSeats), 3) : 0;
  return [0, Math.min(meetings(a, b), 3), 0, Math.min(Math.abs(a.points - b.points), 30) ** 2, seatClash];
}

/** Each fault's price exceeds the most that all lesser ones can come to in a round. */
function prices(faults: readonly number[][], pairs: number): number[] {
  const worst = faults.reduce((most, each) => most.map((value, kind) => Math.max(value, each[kind] ?? 0)));
  // Only one pair of a round is a bye, so the faults of a bye count once.
  const totals = worst.map((most, kind) => most * (kind === 0 || kind === 2 ? 1 : pairs));
  return totals.map((_, kind) => totals.slice(kind + 1).reduce((price, total) => price * (total + 1), 1));
}

/** Whether a round has no rematch and no second bye. */
export function isFresh(field: readonly Contender[], pairs: readonly Pair[]): boolean {
  return pairs.every(([first, second]) => {
    const { byes = 0, opponents = [] } = field.find(({ player }) => player === first) ?? {};
    return second === null ? byes === 0 : !opponents.includes(second);
  });
}

function matchWithin(reach: number, field: readonly Contender[], without: Pair | undefined): Pair[] {
  const places = field.length % 2 === 0 ? field : [...field, null];
  const barred = (...two: (Contender | null)[]): boolean => two.every((one) => without?.includes(one?.player ?? null));
  const near = (from: number, to: number): boolean => to > from && (to - from <= reach || to === field.length);
  const edges = field.flatMap((a, from) =>
    places.flatMap((b, to) => (near(from, to) && !barred(a, b) ? { from, to, faults: faultsOf(field, a, b) } : [])),
  );
  if (edges.length === 0) return [];
  const price = prices(
    edges.map(({ faults }) => faults),
    places.length / 2,
  );
  const cost = (faults: number[]): number => faults.reduce((sum, fault, kind) => sum + fault * (price[kind] ?? 0), 0);
  const partners = blossom(
    edges.map(({ from, to, faults }) => [from, to, -cost(faults)]),
    true,
  );

  return field
    .flatMap((a, from): Pair[] => {
      const to = partners[from] ?? -1;
      const b = places[to];
      if (to < from) return [];
      return [b ? seated(a, b) : [a.player, null]];
    })
    .sort((a, b) => Number(a[1] === null) - Number(b[1] === null));
}

/** The round with the fewest faults, from the top table down, the bye last. It never pairs the two of `without`. */
export function bestPairs(field: readonly Contender[], without?: Pair): Pair[] {
  const pairs = matchWithin(REACH, field, without);
  return field.length <= REACH || isFresh(field, pairs) ? pairs : matchWithin(Infinity, field, without);
}
