import unhomoglyph from 'unhomoglyph';
import { z } from 'zod';
import { isOffensive } from './offensive';

/** What stands in for a player who can't be named. */
export const ANONYMOUS = 'Anonymous';
export const DELETED = 'Deleted player';

/** No name can be chosen with a bracket in it, so no person can wear this. */
const BOT_LABEL = '[BOT] ';

export const labelled = (name: string, bot: boolean): string => (bot ? BOT_LABEL + name : name);

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/**
 * Names that differ only in case, in Unicode form or in what can't be seen have one key, by which they are looked up.
 * Going through upper case folds ß and final σ. A bot is found with or without its label.
 */
export function nameKey(name: string): string {
  const folded = name.replace(INVISIBLE, '').normalize('NFKC').trim().toLowerCase().toUpperCase().toLowerCase();
  return folded.replace(/^\[bot\] */, '');
}

/** The skeleton of Unicode's standard on confusables, UTS 39. */
const skeleton = (text: string): string => unhomoglyph(text.normalize('NFD')).normalize('NFD');

/**
 * A form of the name that is the same for names that look alike. Case is dropped only after the first pass, since I
 * looks like l and i does not.
 */
export function nameShape(name: string): string {
  return skeleton(nameKey(skeleton(name)));
}

/** A looser form than `nameShape`: ADMIN, Ádmin and ad.min come out the same. */
function outline(text: string): string {
  return nameShape(text)
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replaceAll('i', 'l');
}

const wordsOf = (name: string): string[] => name.split(/[ _.-]+/).map(outline);
const anyOf = (words: string): string => `(?:${words.split(' ').map(outline).join('|')})`;
const TITLE = anyOf('admin administrator moderator');
const ROLE = `(?:${TITLE}|${anyOf('anonymous bot deletedplayer mod official operator sorcery staff support system')})`;
const FILLER = anyOf('the site server team help novice greedy master');
const OFFICIAL = new RegExp(`^${FILLER}*${ROLE}(?:${ROLE}|${FILLER})*s?$`);
const TITLE_ALONE = new RegExp(`^${TITLE}$`);

/**
 * Whether a name would pass for the site, its bots, its staff or a placeholder. Oak Staff and Sorcery Fan do not.
 */
function isReserved(name: string): boolean {
  return (
    [name, name.replace(/\d{1,3}$/, '')].some((whole) => OFFICIAL.test(outline(whole))) ||
    wordsOf(name).some((word) => TITLE_ALONE.test(word))
  );
}

/** A person may not have such a name. Talbot is not one. */
export const passesForBot = (name: string): boolean => wordsOf(name).at(-1) === outline('bot');

// These alphabets have letters that look alike, so a mixed name could pass for someone else's.
const LOOKALIKE_SCRIPTS = [/\p{Script=Latin}/u, /\p{Script=Cyrillic}/u, /\p{Script=Greek}/u];

/** The invisible characters that spelling needs: joiners in Persian and the scripts of India, and a kanji's variant. */
const SPELLING = /(?<=[\p{Script=Arabic}\p{M}])\p{Join_Control}(?=[\p{L}\p{M}])|(?<=\p{Script=Han})\p{VS}/gu;
/** The non-ASCII characters here separate the parts of a name in Japanese, Tibetan, Catalan and Hebrew. */
const CHARACTERS = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} _.\-・゠་·׳]*$/u;
/** A Burmese syllable may carry six marks of its own script. Other piles of marks only spill over the page. */
const PILE_OF_MARKS = /\p{M}{7}|\p{Script=Inherited}{3}|(\p{M})\1\1/u;
/** A single Han or Hangul character is long enough to be a name. */
const WORD_CHARACTER = /^[\p{Script=Han}\p{Script=Hangul}]$/u;

function isWellSpelt(name: string): boolean {
  const seen = name.replace(SPELLING, '');
  return CHARACTERS.test(seen) && !seen.match(INVISIBLE) && !seen.includes('  ') && !PILE_OF_MARKS.test(seen);
}

export const newName = z
  .string()
  .max(100, 'A name has at most 24 characters.')
  // Normalising would split the vowel AM of Thai and Lao in two.
  .transform((name) => name.replace(/[^\u0e33\u0eb3]+/g, (run) => run.normalize('NFKC')).trim())
  .pipe(
    z
      .string()
      .refine((name) => name.length >= 2 || WORD_CHARACTER.test(name), 'A name has at least 2 characters.')
      .max(24, 'A name has at most 24 characters.')
      .refine(
        isWellSpelt,
        'A name starts with a letter or digit, and has only letters, digits, single spaces, dots, - and _.',
      )
      .refine(
        (name) => LOOKALIKE_SCRIPTS.filter((script) => script.test(name)).length < 2,
        'A name cannot mix Latin, Cyrillic and Greek letters.',
      )
      .refine((name) => !isReserved(name), 'That name is reserved.')
      .refine((name) => !isOffensive(name), 'Choose a name that others will be glad to play against.'),
  );

/** A name that is looked up. Postgres cannot take a NUL in text. */
export const playerName = z
  .string()
  .trim()
  .min(1, "Enter a player's name.")
  .max(100, 'No player has a name that long.')
  .regex(/^\P{Cc}*$/u, 'No player has a control character in their name.');
