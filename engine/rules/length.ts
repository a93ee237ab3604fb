import type { Move } from './commands';

/**
 * The turn limit does not bound a game, because one turn can hold any number of moves, and one move many events. Like
 * the clock, this is no rule of a ruleset: whoever runs a game rules on it, so older and longer games still replay.
 */
export const LONGEST_GAME = { moves: 2000, events: 20_000 };

/** The move that ends a game of this length, if it has reached the limit. */
export function rulingOnLength(moves: number, events: number): Move | null {
  if (moves < LONGEST_GAME.moves && events < LONGEST_GAME.events) return null;
  return { author: 'server', command: { type: 'adjudicate', result: { winner: null, reason: 'length-limit' } } };
}
