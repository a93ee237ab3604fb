import { z } from 'zod';
import { CURRENT_RULESET } from '@/engine';

/** Lower-cased, so that ids compare in code as they do in Postgres. */
export const uuid = z.guid().toLowerCase();

/** A card's id or its name, which becomes its id. */
export const cardId = z
  .string()
  .max(100)
  .transform((name, context) => {
    const found = CURRENT_RULESET.findCard(name);
    if (!found) context.addIssue('There is no such card.');
    return found?.id ?? z.NEVER;
  });

export function copyIds(most: number): z.ZodArray<typeof uuid> {
  return z
    .array(uuid)
    .max(most, `Choose at most ${most} copies.`)
    .refine((ids) => new Set(ids).size === ids.length, 'A copy is listed twice.');
}
