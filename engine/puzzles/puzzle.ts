import { apply } from '../rules/apply';
import type { Command } from '../rules/commands';
import type { Position } from '../rules/position';
import { CLASSIC_OPTIONS, openingState, type Setup } from '../rules/setup';
import type { GameState } from '../rules/state';
import type { Theme } from './themes';

/** A position in which the seat to move can win before the turn is out. */
export interface Puzzle {
  readonly id: string;
  readonly rulesVersion: number;
  readonly position: Position;
  readonly themes: readonly Theme[];
  /** An estimate, which a site moves as its players try the puzzle. */
  readonly rating: number;
}

export type PuzzlePosition = Pick<Puzzle, 'rulesVersion' | 'position'>;

/** The most commands that an answer may hold. */
export const LONGEST_ANSWER = 60;

/** Both decks are empty, as is the other hand, so there is no hidden card to know of. */
function setupOf({ rulesVersion, position }: PuzzlePosition): Setup {
  return { rulesVersion, options: CLASSIC_OPTIONS, decks: [{ cards: [] }, { cards: [] }], position };
}

export function startOf(puzzle: PuzzlePosition): GameState {
  return openingState(setupOf(puzzle));
}

/** Whether a try from `start` has nothing more to play. */
export function isOver(start: GameState, state: GameState): boolean {
  return state.result !== null || state.turn !== start.turn;
}

/** Where a line leads, or null if the rules refuse it. Whatever follows the end of the turn or the game is ignored. */
export function follow(start: GameState, line: readonly Command[]): GameState | null {
  let state = start;
  for (const command of line) {
    if (isOver(start, state)) break;
    const outcome = apply(state, command);
    if (!outcome.ok) return null;
    state = outcome.state;
  }
  return state;
}

export function wins(start: GameState, line: readonly Command[]): boolean {
  return follow(start, line)?.result?.winner === start.active;
}
