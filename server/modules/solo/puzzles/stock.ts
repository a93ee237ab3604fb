import * as z from 'zod/mini';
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
export const STOCK: readonly Puzzle[] = z.array(puzzleSchema).parse(stock);

const BY_ID = new Map(STOCK.map((puzzle) => [puzzle.id, puzzle]));

export const isInStock = (id: string): boolean => BY_ID.has(id);

export function puzzleWith(id: string): Puzzle {
  const puzzle = BY_ID.get(id);
  if (!puzzle) throw new Refusal('NOT_FOUND', 'no-such-puzzle', 'There is no such puzzle.');
  return puzzle;
}
