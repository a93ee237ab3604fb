import type { Plan } from './plan';

/** A player's number within one event. */
export type PlayerNumber = number;

/** Who won a game or a match: the first or the second player of its pairing. `neither` is a loss for both. */
export const OUTCOMES = ['first', 'second', 'draw', 'neither'] as const;
export type MatchOutcome = (typeof OUTCOMES)[number];

export interface MatchVerdict {
  outcome: MatchOutcome;
  by: 'play' | 'bye' | 'time' | 'forfeit' | 'organiser';
}

/** The first has the first seat in the first game. Without a second, it is a bye. */
export type Pair = [PlayerNumber, PlayerNumber | null];

export interface Pairing {
  round: number;
  /** Counts from 1. In a bracket, the winners of tables 1 and 2 meet at the next round's table 1. */
  table: number;
  knockout: boolean;
  players: Pair;
}

export interface Match extends Pairing {
  /** A game's outcome is null while it is played. */
  games: { id: string; outcome: MatchOutcome | null }[];
  verdict: MatchVerdict | null;
  /** When it was paired, or when its last game or the match itself ended. */
  since: number;
}

export function playersOf({ players }: Pick<Pairing, 'players'>): PlayerNumber[] {
  return players.filter((player) => player !== null);
}

/** Looks up a player's matches, in their order, without going through everyone's each time. */
export function byPlayer(matches: readonly Match[]): (player: PlayerNumber) => readonly Match[] {
  const own = new Map<PlayerNumber | null, Match[]>();
  for (const match of matches) {
    for (const player of match.players) (own.get(player) ?? own.set(player, []).get(player))?.push(match);
  }
  return (player) => own.get(player) ?? [];
}

export function winnerOf({ players, verdict }: Match): PlayerNumber | null {
  if (verdict?.outcome === 'first') return players[0];
  return verdict?.outcome === 'second' ? players[1] : null;
}

export type MatchResult = 'win' | 'loss' | 'draw';

/** What a decided match was for one of its players. */
export function resultFor(match: Match, player: PlayerNumber): MatchResult {
  if (match.verdict?.outcome === 'draw') return 'draw';
  return winnerOf(match) === player ? 'win' : 'loss';
}

export function liveGameIn({ games }: Match): string | null {
  return games.find(({ outcome }) => outcome === null)?.id ?? null;
}

/** How many games each player has won. */
export function scoreOf({ games }: Match): [number, number] {
  const won = (side: MatchOutcome): number => games.filter(({ outcome }) => outcome === side).length;
  return [won('first'), won('second')];
}

function leader(match: Match): MatchOutcome {
  const [first, second] = scoreOf(match);
  if (first === second) return 'draw';
  return first > second ? 'first' : 'second';
}

/** Null if the match needs another game, as a level knockout always does. */
export function verdictByPlay(match: Match, bestOf: Plan['bestOf']): MatchVerdict | null {
  const over = Math.max(...scoreOf(match)) > bestOf / 2 || match.games.length >= bestOf;
  const outcome = leader(match);
  return over && !(match.knockout && outcome === 'draw') ? { outcome, by: 'play' } : null;
}

/** When time is up, more games win the match. A level knockout goes to the player who did not get the first seat. */
export function verdictByTime(match: Match): MatchVerdict {
  const outcome = leader(match);
  return { outcome: match.knockout && outcome === 'draw' ? 'second' : outcome, by: 'time' };
}

/** Null if neither player is `missing`. If both are, both lose, even in a knockout. */
export function verdictByForfeit(match: Match, missing: (player: PlayerNumber) => boolean): MatchVerdict | null {
  const [first, second] = playersOf(match).map(missing);
  if (first) return { outcome: second ? 'neither' : 'second', by: 'forfeit' };
  return second ? { outcome: 'first', by: 'forfeit' } : null;
}
