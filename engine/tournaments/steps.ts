// What an event must do next, read from its state alone. So any server can carry on from where any other stopped.
import {
  liveGameIn,
  type Match,
  type PlayerNumber,
  playersOf,
  type MatchVerdict,
  verdictByForfeit,
  verdictByTime,
} from './match';
import { nextRound, waitingInArena } from './pairings';
import { BETWEEN_GAMES_MS, GRACE_MS, WALKOVER_MS } from './plan';
import type { Tournament } from './tournament';

export type MatchStep =
  | { kind: 'play' }
  | { kind: 'decide'; verdict: MatchVerdict }
  /** These two end the match's live game: by life, or against a player who has left. */
  | { kind: 'call-time'; gameId: string }
  | { kind: 'concede'; gameId: string; player: PlayerNumber };

export type StageStep = 'pair' | 'break' | 'finish';

/** Null if the match has only to wait. `busy` are the players who are in a live game, and `away` those not on the site. */
export function matchStep(
  tournament: Tournament,
  match: Match,
  busy: readonly PlayerNumber[],
  away: readonly PlayerNumber[],
): MatchStep | null {
  if (match.verdict) return null;
  const { now, endsAt, entries } = tournament;
  const statusOf = (player: PlayerNumber) => entries.find((entry) => entry.player === player)?.status;
  const gameId = liveGameIn(match);
  if (gameId) {
    const player = playersOf(match).find((one) => statusOf(one) === 'left');
    if (player !== undefined) return { kind: 'concede', gameId, player };
    return now >= endsAt ? { kind: 'call-time', gameId } : null;
  }

  // A no-show's game ends before the opponent has had a turn. To go on in a bracket, the opponent must be here.
  const [opponent, ...others] = playersOf(match).filter((player) => statusOf(player) !== 'absent');
  if (match.knockout && opponent !== undefined && others.length === 0 && away.includes(opponent)) {
    return now < match.since + WALKOVER_MS ? null : { kind: 'decide', verdict: { outcome: 'neither', by: 'forfeit' } };
  }

  const overdue = now >= match.since + GRACE_MS || (now >= endsAt && match.games.length === 0);
  const forfeit = verdictByForfeit(match, (player) => statusOf(player) !== 'in' || (overdue && busy.includes(player)));
  if (forfeit) return { kind: 'decide', verdict: forfeit };
  if (now >= endsAt) return { kind: 'decide', verdict: verdictByTime(match) };
  const rested = match.games.length === 0 || now >= match.since + BETWEEN_GAMES_MS;
  return rested && !playersOf(match).some((player) => busy.includes(player)) ? { kind: 'play' } : null;
}

/** For an event that is `playing` or in a `break`. Null if it has only to wait. */
export function stageStep(tournament: Tournament, busy: readonly PlayerNumber[]): StageStep | null {
  const { plan, stage, now, endsAt, matches } = tournament;
  const decided = matches.every(({ verdict }) => verdict);
  if (stage === 'break') {
    if (now < endsAt) return null;
    if (plan.system === 'arena') return 'pair';
    return nextRound(tournament) ? 'pair' : 'finish';
  }
  if (plan.system === 'arena') {
    if (now >= endsAt) return decided ? 'finish' : null;
    return waitingInArena(tournament, busy).size >= 2 ? 'pair' : null;
  }
  if (!decided) return null;
  return nextRound(tournament) ? 'break' : 'finish';
}
