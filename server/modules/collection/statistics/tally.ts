import { type Rate, rate } from '@/engine/appraisal';

export interface Tally {
  wins: number;
  losses: number;
  draws: number;
}

export function gamesIn({ wins, losses, draws }: Tally): number {
  return wins + losses + draws;
}

export function total(tallies: Tally[]): Tally {
  const sum = (key: keyof Tally): number => tallies.reduce((sum, tally) => sum + tally[key], 0);
  return { wins: sum('wins'), losses: sum('losses'), draws: sum('draws') };
}

/** A draw counts as half a win. */
export function winRate(tally: Tally): Rate | null {
  return rate(tally.wins + tally.draws / 2, gamesIn(tally));
}
