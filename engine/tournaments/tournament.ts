import { bracketRounds } from './bracket';
import { type Match, type PlayerNumber, playersOf } from './match';
import type { Plan } from './plan';
import { roundRobinRounds } from './round-robin';

export type Stage = 'open' | 'drafting' | 'building' | 'playing' | 'break' | 'finished' | 'cancelled';

/** Only those who are `in` get paired. One who has `left`, or was `absent` from a game, may come back. */
export type EntryStatus = 'in' | 'left' | 'absent' | 'removed';

/** An event, as far as its pairings and results depend on it. Its times are on a clock that stops for a pause. */
export interface Tournament {
  plan: Plan;
  stage: Stage;
  now: number;
  /** When the building, the round, the break or the arena is over. */
  endsAt: number;
  /** In an order drawn by lot, which is the last tie-break. */
  entries: readonly { player: PlayerNumber; status: EntryStatus; banned?: boolean }[];
  /** By round and table. */
  matches: readonly Match[];
}

export function isOver(stage: Stage): boolean {
  return stage === 'finished' || stage === 'cancelled';
}

export function activePlayers({ entries }: Tournament): PlayerNumber[] {
  return entries.filter(({ status }) => status === 'in').map(({ player }) => player);
}

/** Those who belong in the standings: whoever is in, or has been paired. */
export function fieldOf({ entries, matches }: Tournament): PlayerNumber[] {
  const paired = new Set(matches.flatMap(playersOf));
  return entries.filter(({ player, status }) => status === 'in' || paired.has(player)).map(({ player }) => player);
}

export function currentRound({ matches }: Tournament): number {
  return matches.at(-1)?.round ?? 0;
}

/** How many Swiss rounds and then knockout rounds there will be, for the field as it stands. An arena has neither. */
export function scheduleOf(tournament: Tournament): { swiss: number; knockout: number; roundRobin: boolean } {
  const { plan, matches } = tournament;
  const opening = matches.find(({ knockout }) => knockout)?.round;
  const size = Math.max(2, fieldOf(tournament).length);
  const roundRobin = plan.system === 'swiss' && plan.rounds >= roundRobinRounds(size);
  if (opening) {
    const tables = matches.filter(({ round }) => round === opening).length;
    return { swiss: opening - 1, knockout: bracketRounds(2 * tables), roundRobin };
  }
  if (plan.system !== 'swiss')
    return { swiss: 0, knockout: plan.system === 'arena' ? 0 : bracketRounds(size), roundRobin };
  const swiss = Math.min(plan.rounds, roundRobinRounds(size));
  return { swiss, knockout: bracketRounds(Math.min(plan.cut, size)), roundRobin };
}

/** Latecomers are welcome for as long as there is a round that they could be paired in. */
export function takesEntries(tournament: Tournament): boolean {
  const { stage, plan, matches } = tournament;
  if (isOver(stage) || matches.some(({ knockout }) => knockout)) return false;
  return plan.system !== 'swiss' || currentRound(tournament) < plan.rounds;
}
