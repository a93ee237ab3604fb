import { z } from 'zod';

/** What stands in for a player who can't be named. Nobody may sign up as one of these. */
export const ANONYMOUS = 'Anonymous';
export const DELETED = 'Deleted player';

/** Names that differ only in case or in Unicode form have one key. Going through upper case folds ß and final σ. */
export function nameKey(name: string): string {
  return name.normalize('NFKC').trim().toLowerCase().toUpperCase().toLowerCase();
}

// These alphabets have letters that look alike, so a mixed name could pass for someone else's.
const LOOKALIKE_SCRIPTS = [/\p{Script=Latin}/u, /\p{Script=Cyrillic}/u, /\p{Script=Greek}/u];

export const newName = z
  .string()
  .max(100, 'A name has at most 24 characters.')
  .transform((name) => name.normalize('NFKC').trim())
  .pipe(
    z
      .string()
      .min(2, 'A name has at least 2 characters.')
      .max(24, 'A name has at most 24 characters.')
      .regex(
        /^(?!.*(\p{Default_Ignorable_Code_Point}|\p{M}{3}| {2}))[\p{L}\p{N}][\p{L}\p{M}\p{N} _.-]*$/u,
        'A name starts with a letter or digit, and has only letters, digits, single spaces, dots, - and _.',
      )
      .refine(
        (name) => LOOKALIKE_SCRIPTS.filter((script) => script.test(name)).length < 2,
        'A name cannot mix Latin, Cyrillic and Greek letters.',
      )
      .refine((name) => ![ANONYMOUS, DELETED].map(nameKey).includes(nameKey(name)), 'That name is reserved.'),
  );

/** A name that is looked up. Postgres cannot take a NUL in text. */
export const playerName = z
  .string()
  .trim()
  .min(1, "Enter a player's name.")
  .max(100, 'No player has a name that long.')
  .regex(/^\P{Cc}*$/u, 'No player has a control character in their name.');
