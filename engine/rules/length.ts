// The turn limit does not bound a game, because one turn can hold any number of moves, and one move many events. Like
// the clock, the limits here are no rules of a ruleset. Whoever runs a game rules on them, with a move in its log, so
// older and longer games still replay.
import { applyMove, type Outcome } from './apply';
import type { Move } from './commands';
import type { GameState } from './state';

export const LONGEST_GAME = { moves: 2000, events: 20_000 };

/** Cards that a setup brings can be written to multiply themselves, which no card of a set does. */
export const LARGEST_WITH_OWN_CARDS = { eventsInMove: 500, changesToMinion: 250 };

const DRAW: Move = {
  author: 'server',
  command: { type: 'adjudicate', result: { winner: null, reason: 'length-limit' } },
};

/** The move that ends a game of this length, if it has reached the limit. */
export function rulingOnLength(moves: number, events: number): Move | null {
  return moves < LONGEST_GAME.moves && events < LONGEST_GAME.events ? null : DRAW;
}

function isOverloaded({ players }: GameState): boolean {
  return players.some(({ minions }) =>
    minions.some(({ steps }) => steps.length > LARGEST_WITH_OWN_CARDS.changesToMinion),
  );
}

/** Applies a move, and gives the one to record. A draw takes the place of a move that would grow the game too large. */
export function applyWithinLimits(before: GameState, move: Move): { move: Move; outcome: Outcome } {
  if (before.ruleset.ownCards.length === 0) return { move, outcome: applyMove(before, move) };
  const { eventsInMove } = LARGEST_WITH_OWN_CARDS;
  const outcome = applyMove(before, move, eventsInMove);
  const tooLarge =
    outcome.ok && (outcome.events.length > eventsInMove || (!outcome.state.result && isOverloaded(outcome.state)));
  return tooLarge ? { move: DRAW, outcome: applyMove(before, DRAW) } : { move, outcome };
}
