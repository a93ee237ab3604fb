import * as z from 'zod/mini';
import { CURRENT_RULESET } from '@/engine';
import { type Puzzle, THEME_IDS } from '@/engine/puzzles';
import { positionSchema } from '@/engine/rules/parse';
import { Refusal } from '@/server/platform/refusal';
import stock from './stock.json';

const puzzleSchema = z.object({
  id: z.string(),
  rulesVersion: z.int(),
  position: positionSchema,
  themes: z.array(z.enum(THEME_IDS)),
  rating: z.int(),
});

/** What `npm run mine-puzzles` wrote. */
const MINED: readonly Puzzle[] = z.array(puzzleSchema).parse(stock);

/** The puzzles that are dealt. One of older rules opens only by its address. */
export const STOCK = MINED.filter(({ rulesVersion }) => rulesVersion === CURRENT_RULESET.version);

const BY_ID = new Map(MINED.map((puzzle) => [puzzle.id, puzzle]));

export const isInStock = (id: string): boolean => STOCK.some((puzzle) => puzzle.id === id);

export function puzzleWith(id: string): Puzzle {
  const puzzle = BY_ID.get(id);
  if (!puzzle) throw new Refusal('NOT_FOUND', 'no-such-puzzle', 'There is no such puzzle.');
  return puzzle;
}
