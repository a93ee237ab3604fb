import { z } from 'zod';
import { CURRENT_RULESET } from '@/engine';

export const madeCardId = z.string().regex(/^made-[a-z\d]{1,32}$/, 'That link is not complete.');
export const setId = z.uuid('There is no such set.');

/** The cards of a set that a player puts in their deck. */
export const made = z.array(madeCardId).max(CURRENT_RULESET.deckSize).default([]);
