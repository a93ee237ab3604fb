import { z } from 'zod';
import { type Command, parseCommand } from '@/engine';

/** The engine parses a command. The API's reference shows the shape that `api/shapes.ts` gives it. */
export const command = z
  .custom<Command>()
  .meta({ $ref: '#/$defs/Command' })
  .transform((value, context) => {
    const parsed = parseCommand(value);
    if (parsed) return parsed;
    context.addIssue('That is not a command of this game.');
    return z.NEVER;
  });
