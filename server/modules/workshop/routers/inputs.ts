import { z } from 'zod';
import { CURRENT_RULESET } from '@/engine';

export const madeCardId = z.string().regex(/^made-[a-z\d]{1,32}$/, 'That link is not complete.');
export const setId = z.uuid('There is no such set.');

export const made = z
  .array(madeCardId)
  .max(CURRENT_RULESET.deckSize)
  .default([])
  .describe('The cards that you take from a player’s set.');
