import type { Result, Seat } from './result';

/** The id of a minion or ritual on the board. */
export type Target = number;

export type Command =
  | { readonly type: 'play'; readonly card: number; readonly target?: Target }
  /** Puts a card from the hand face down. */
  | { readonly type: 'set'; readonly card: number }
  | { readonly type: 'power'; readonly target?: Target }
  /** Without a target, the minion attacks the opponent. */
  | { readonly type: 'attack'; readonly minion: number; readonly target?: Target }
  /** `ability` counts the minion's usable abilities from 0, which is the default. */
  | { readonly type: 'use'; readonly minion: number; readonly ability?: number; readonly target?: Target }
  | { readonly type: 'end'; readonly tuck?: number }
  /** Without `cards`, it swaps the whole hand. */
  | { readonly type: 'redraw'; readonly cards?: readonly number[] }
  /** These two need the `testing` option. */
  | { readonly type: 'draw' }
  | { readonly type: 'discard'; readonly card: number };

/** A seat concedes. The server ends a turn whose time is up, or the game for a reason outside the rules. */
export type Ending =
  | { readonly type: 'concede' }
  | { readonly type: 'timeout' }
  | { readonly type: 'adjudicate'; readonly result: Result };

/** One row of a game's log. */
export interface Move {
  readonly author: Seat | 'server';
  readonly command: Command | Ending;
}
