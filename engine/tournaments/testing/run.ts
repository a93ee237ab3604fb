import type { Random } from '../../rules/random';
import type { Match, MatchOutcome, Pair } from '../match';
import { nextPairings } from '../pairings';
import { type Plan, USUAL_PLAN } from '../plan';
import type { EntryStatus, Tournament } from '../tournament';

export function tournamentOf(players: number, plan: Partial<Plan> = {}) {
  const entries = Array.from({ length: players }, (_, index) => ({ player: index + 1, status: 'in' as EntryStatus }));
  const matches: Match[] = [];
  return {
    plan: { ...USUAL_PLAN, ...plan },
    stage: 'playing',
    now: 0,
    endsAt: 600_000,
    entries,
    matches,
  } satisfies Tournament;
}

/** A match of one game. Without an outcome, that game is still being played. */
export function played(round: number, players: Pair, outcome: MatchOutcome | null, table = 1, knockout = false): Match {
  const pairing = { round, table, knockout, players, since: 0 };
  if (players[1] === null) return { ...pairing, games: [], verdict: { outcome: 'first', by: 'bye' } };
  return { ...pairing, games: [{ id: 'game', outcome }], verdict: outcome && { outcome, by: 'play' } };
}

/** Pairs a round and gives it random results. It is empty once the event is over. */
export function playRound(tournament: ReturnType<typeof tournamentOf>, random: Random) {
  const round = nextPairings(tournament).map(({ round, players, table, knockout }) => {
    const outcome = !knockout && random() < 0.1 ? 'draw' : random() < 0.5 ? 'first' : 'second';
    return played(round, players, outcome, table, knockout);
  });
  tournament.matches.push(...round);
  return round;
}
