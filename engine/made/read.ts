import * as z from 'zod/mini';
import { decodeText, GARBLED, isGarbled, isLargerThan, jsonFault, quoted } from '../text';
import { PLAIN_ART } from './art';
import { artSchema, MADE_LIMITS, type MadeCard, madeCardSchema, setNameSchema } from './card';
import { explain, notKnown } from './explain';
import { madeId } from './mark';
import { CARD_FILE, type CardFile } from './write';

export type CardFileReading = ({ ok: true } & CardFile) | { ok: false; message: string };

class BadCardFile extends Error {}

const fields = z.record(z.string(), z.unknown());
const LEFT_OUT = { rarity: 'common', flavour: '', art: PLAIN_ART };
const FILE_FIELDS = ['format', 'version', 'name', 'cards'];
/** A card's schema says only that its art is wrong. This says where. */
const withArt = z.object({ art: artSchema });

function parseCard(value: unknown, at: number): MadeCard {
  const given = fields.safeParse(value).data;
  if (!given) throw new BadCardFile(`Card ${at + 1} must be an object.`);
  const whole = { ...LEFT_OUT, ...given, id: madeId(at + 1) };
  const card = madeCardSchema.safeParse(whole);
  if (card.success) return card.data;
  throw new BadCardFile(`Card ${at + 1}: ${explain((withArt.safeParse(whole).error ?? card.error).issues, whole)}`);
}

function parseCards(cards: unknown): MadeCard[] {
  if (!Array.isArray(cards) || cards.length === 0) throw new BadCardFile('The file holds no list of "cards".');
  if (cards.length > MADE_LIMITS.cardsInSet)
    throw new BadCardFile(`The file holds ${cards.length} cards, and a set has at most ${MADE_LIMITS.cardsInSet}.`);
  return cards.map(parseCard);
}

function parseSet(file: Record<string, unknown>): CardFile {
  if (file.format !== CARD_FILE.format)
    throw new BadCardFile(`This is not a file of Sorcery cards: its "format" is not "${CARD_FILE.format}".`);
  if (file.version !== CARD_FILE.version)
    throw new BadCardFile(`The file’s "version" must be ${CARD_FILE.version}, the newest that is known here.`);
  const name = z.nullish(setNameSchema).safeParse(file.name);
  if (!name.success) throw new BadCardFile(`A set's "name" is one line of 1 to ${MADE_LIMITS.setName} characters.`);
  return { name: name.data ?? null, cards: parseCards(file.cards) };
}

function parseFile(value: unknown): CardFileReading {
  const file = fields.safeParse(value).data ?? {};
  const isSet = file.format === CARD_FILE.format || 'cards' in file;
  const isCard = !isSet && ('type' in file || 'cost' in file);
  const unknown = isSet ? Object.keys(file).find((key) => !FILE_FIELDS.includes(key)) : undefined;
  const stray =
    unknown === undefined
      ? []
      : [`The file’s ${notKnown([unknown])} It may have ${FILE_FIELDS.map(quoted).join(', ')}.`];
  try {
    const read = isCard || Array.isArray(value) ? { name: null, cards: parseCards([value].flat()) } : parseSet(file);
    return stray.length > 0 ? refused(...stray) : { ok: true, ...read };
  } catch (error) {
    if (error instanceof BadCardFile) return refused(error.message, ...stray);
    throw error;
  }
}

const refused = (...faults: string[]): CardFileReading => ({ ok: false, message: faults.join(' ') });

/** Reads a card or a set, or bare specs. The cards get the ids `made-1`, `made-2` and so on. It never throws. */
export function readCardFile(source: string | Uint8Array): CardFileReading {
  if (isLargerThan(source, MADE_LIMITS.fileBytes))
    return refused(`The file is too large: cards take at most ${MADE_LIMITS.fileBytes / 1024} KB.`);
  const text = decodeText(source)
    .replace(/^\uFEFF/, '')
    .trimEnd();
  if (text === '') return refused('The file is empty.');
  if (isGarbled(text)) return refused(GARBLED);
  const fault = jsonFault(text);
  if (!fault) return parseFile(JSON.parse(text));
  const where = fault.rest
    ? `line ${fault.line} goes wrong at ${quoted(fault.rest)}`
    : `it breaks off on line ${fault.line}`;
  return refused(`The file is not valid JSON: ${where}.`);
}
