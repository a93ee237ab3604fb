import { createParser, parseAsInteger, parseAsNumberLiteral } from 'nuqs';

const flag = createParser({ parse: (text) => text === '1', serialize: () => '1' }).withDefault(false);

/** What a replay keeps in the address, wherever it is shown, so that a reload or Back returns to it. */
export const REPLAY_ADDRESS = {
  move: parseAsInteger.withDefault(0),
  /** The player at the bottom, counted from 1. */
  side: parseAsNumberLiteral([1, 2]),
  review: flag,
  /** Shows the game that this tab has played on from the review. */
  play: flag,
  /** Poses a missed win as a puzzle, from the position after this many moves. */
  puzzle: parseAsInteger,
};

/** Takes all of it out of the address. */
export const NO_REPLAY = { move: null, side: null, review: null, play: null, puzzle: null };
