import { type Move, positionHash, replay, type Result, type Setup } from '..';

/** A finished game: all that a replay needs, and all that a game file holds. */
export interface GameRecord {
  players: [string, string];
  mode: string | null;
  /** ISO 8601. */
  endedAt: string | null;
  setup: Setup;
  moves: Move[];
  result: Result;
  /** `positionHash` of the final position. */
  hash: string;
}

/** Why the moves do not lead to the recorded end, or null if they do. No game is shown without passing this. */
export function findFault({
  setup,
  moves,
  result,
  hash,
}: Pick<GameRecord, 'setup' | 'moves' | 'result' | 'hash'>): string | null {
  let replayed;
  try {
    replayed = replay(setup, moves);
  } catch (error) {
    // The engine throws on a card or a version of the rules that it does not have.
    return error instanceof Error ? error.message : String(error);
  }
  if (!replayed.ok) return `Move ${replayed.index + 1} is illegal. ${replayed.refusal.message}`;
  const reached = replayed.state.result;
  if (!reached) return `The game is not over after its last move, move ${moves.length}.`;
  if (reached.winner !== result.winner || reached.reason !== result.reason) {
    return 'The moves lead to a different result from the recorded one.';
  }
  return positionHash(replayed.state) === hash
    ? null
    : 'The moves lead to a different final position from the recorded one.';
}
