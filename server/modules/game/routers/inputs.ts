import { z } from 'zod';
import { type Command, parseCommand } from '@/engine';

export const command = z.custom<Command>().transform((value, context) => {
  const parsed = parseCommand(value);
  if (parsed) return parsed;
  context.addIssue('That is not a command of this game.');
  return z.NEVER;
});
