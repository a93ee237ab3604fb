import { type AnyColumn, type SQL, sql } from 'drizzle-orm';
import type { SeatOutcome } from '@/server/modules/game';

export interface Tally {
  wins: number;
  losses: number;
  draws: number;
}

type TallyColumns = Record<keyof Tally, AnyColumn>;
type TallyQuery = Record<keyof Tally, SQL<number>>;

export function tallyOf(outcomes: SeatOutcome[]): Tally {
  const count = (outcome: SeatOutcome): number => outcomes.filter((each) => each === outcome).length;
  return { wins: count('win'), losses: count('loss'), draws: count('draw') };
}

export function gamesIn({ wins, losses, draws }: Tally): number {
  return wins + losses + draws;
}

export function total(tallies: Tally[]): Tally {
  const sum = (key: keyof Tally): number => tallies.reduce((sum, tally) => sum + tally[key], 0);
  return { wins: sum('wins'), losses: sum('losses'), draws: sum('draws') };
}

export function summed(table: TallyColumns): TallyQuery {
  const sum = (key: keyof Tally): SQL<number> => sql`coalesce(sum(${table[key]}), 0)`.mapWith(Number);
  return { wins: sum('wins'), losses: sum('losses'), draws: sum('draws') };
}
