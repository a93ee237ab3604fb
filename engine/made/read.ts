import * as z from 'zod/mini';
import { toDotPath } from 'zod/v4/core';
import { decodeText, isLargerThan, printable, quoted } from '../text';
import { PLAIN_ART } from './art';
import { MADE_LIMITS, type MadeCard, madeCardSchema, setNameSchema } from './card';
import { madeId } from './mark';
import { CARD_FILE, type CardFile } from './write';

export type CardFileReading = ({ ok: true } & CardFile) | { ok: false; message: string };

class BadFile extends Error {}

const fields = z.record(z.string(), z.unknown());
const LEFT_OUT = { rarity: 'common', flavour: '', art: PLAIN_ART };

function complaint(issue: z.core.$ZodIssue): string {
  switch (issue.code) {
    case 'unrecognized_keys':
      return `has a field that is not known, ${quoted(issue.keys[0] ?? '')}`;
    case 'too_big':
      return issue.origin === 'string' || issue.origin === 'array' ? `is longer than ${issue.maximum}` : 'is too large';
    case 'too_small':
      return issue.origin === 'number' ? `must be at least ${issue.minimum}` : 'is empty';
    case 'invalid_type':
      return `must be ${{ int: 'a whole number', number: 'a whole number', string: 'text', array: 'a list' }[String(issue.expected)] ?? `of the type ${issue.expected}`}`;
    case 'invalid_value':
      return `must be one of ${issue.values.join(', ')}`;
    case 'invalid_format':
      return 'holds a character that is not allowed';
    default:
      return 'is missing, or is no word that the game knows';
  }
}

function explain(issue: z.core.$ZodIssue): string {
  if (issue.code === 'custom') return issue.message;
  return `${issue.path.length > 0 ? `"${toDotPath(issue.path)}"` : 'it'} ${complaint(issue)}.`;
}

function parseCard(value: unknown, at: number): MadeCard {
  const given = fields.safeParse(value).data;
  if (!given) throw new BadFile(`Card ${at + 1} must be an object.`);
  const card = madeCardSchema.safeParse({ ...LEFT_OUT, ...given, id: madeId(at + 1) });
  if (card.success) return card.data;
  throw new BadFile(`Card ${at + 1}: ${card.error.issues.slice(0, 1).map(explain).join()}`);
}

function parseCards(cards: unknown): MadeCard[] {
  if (!Array.isArray(cards) || cards.length === 0) throw new BadFile('The file holds no list of "cards".');
  if (cards.length > MADE_LIMITS.cardsInSet)
    throw new BadFile(`The file holds ${cards.length} cards, and a set has at most ${MADE_LIMITS.cardsInSet}.`);
  return cards.map(parseCard);
}

function parseFile(value: unknown): CardFile {
  if (Array.isArray(value)) return { name: null, cards: parseCards(value) };
  const file = fields.safeParse(value).data ?? {};
  if ('type' in file) return { name: null, cards: parseCards([file]) };
  if (file.format !== CARD_FILE.format)
    throw new BadFile(`This is not a file of Sorcery cards: its "format" is not "${CARD_FILE.format}".`);
  if (file.version !== CARD_FILE.version)
    throw new BadFile(`The file's "version" must be ${CARD_FILE.version}, the newest that is known here.`);
  const name = z.nullish(setNameSchema).safeParse(file.name);
  if (!name.success) throw new BadFile(`A set's "name" is one line of 1 to ${MADE_LIMITS.setName} characters.`);
  return { name: name.data ?? null, cards: parseCards(file.cards) };
}

function parseJson(text: string): unknown {
  if (text === '') throw new BadFile('The file is empty.');
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new BadFile(`The file is not valid JSON: ${printable(error instanceof Error ? error.message : '', 120)}`);
  }
}

/** Reads a card or a set, or bare specs. The cards get the ids `made-1`, `made-2` and so on. It never throws. */
export function readCardFile(source: string | Uint8Array): CardFileReading {
  if (isLargerThan(source, MADE_LIMITS.fileBytes))
    return { ok: false, message: `The file is too large: cards take at most ${MADE_LIMITS.fileBytes / 1024} KB.` };
  try {
    return { ok: true, ...parseFile(parseJson(decodeText(source).trim())) };
  } catch (error) {
    if (error instanceof BadFile) return { ok: false, message: error.message };
    throw error;
  }
}
