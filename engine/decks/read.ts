import type { CardId, School } from '..';
import { counted, isLargerThan } from '../text';
import { splitCells } from './cells';
import { copiesIn, countsUp, type DeckEntry } from './entry';
import { MAX_DECK_BYTES, MAX_DECK_CARDS } from './limits';
import { deckLines, type TextLine, normalised } from './lines';
import { type DeckProblem, type LeftOut, leftOutOf, problemsIn } from './problems';
import { countStrokes, readRows } from './rows';
import { inSections } from './sections';
import { takeSorcerer } from './sorcerer';
import { findHeader } from './table';
import { findBareTitle, titleOf } from './title';

export const TOO_LARGE = `A deck may take at most ${MAX_DECK_BYTES / 1024} KB.`;
const TOO_MANY = `A deck may hold at most ${counted(MAX_DECK_CARDS, 'card')}.`;

/** Room for a heading and a comment above every card. Longer text is refused before any card is looked for. */
const MOST_LINES = 3 * MAX_DECK_CARDS + 100;
/** Without a header, any cell may be a card, and each has to be tried. */
const MOST_LOOSE_CELLS = 7 * MAX_DECK_CARDS;
/** Bare numbers that run 1, 2, 3... down this many entries are their numbering, not their counts. */
const SHORTEST_BARE_NUMBERING = 5;

const BINARY = /^(?:PK\p{Cc}|%PDF|\{\\rtf)|\0/u;
const XML_OR_JSON = /^\s*(?:<(?!!--)[?!a-z]|\{\s*"|\[\s*\{)/i;

export interface DeckReading {
  /** Every card that could be read, in order, a copy to an element. */
  cards: CardId[];
  /** Null unless the list names one. */
  sorcerer: School | null;
  problems: DeckProblem[];
  leftOut: LeftOut[];
  title: string | null;
}

export function refused(message: string): DeckReading {
  return { cards: [], sorcerer: null, problems: [{ line: 0, message }], leftOut: [], title: null };
}

/** Reads a deck from text. It never throws: whatever it cannot read is a problem. */
export function readDeckText(source: string): DeckReading {
  if (isLargerThan(source, MAX_DECK_BYTES)) return refused(TOO_LARGE);
  const text = normalised(source);
  if (text.length > MAX_DECK_BYTES) return refused(TOO_LARGE);
  if (BINARY.test(text))
    return refused('This is not plain text in a known encoding. Save it as text or CSV, in UTF-8.');

  const reading = readLines(deckLines(text));
  if (reading.cards.length > 0 || !XML_OR_JSON.test(text)) return reading;
  const format = text.trimStart().startsWith('<') ? 'XML' : 'JSON';
  return refused(`${format} is not read. Export the deck as text or CSV.`);
}

function readLines(every: TextLine[]): DeckReading {
  if (every.length > MOST_LINES || countStrokes(every) > MOST_LINES) return refused(TOO_MANY);
  const { rest: lines, sorcerer, problems } = takeSorcerer(every);
  const header = findHeader(lines.filter((line) => line.text));
  if (!header && lines.flatMap((line) => splitCells(line.text).filter(Boolean)).length > MOST_LOOSE_CELLS)
    return refused(TOO_MANY);

  const all = inSections(readRows(lines, header));
  const bareTitle = header ? undefined : findBareTitle(all);
  const rows = all.filter((row) => row !== bareTitle);
  const items = rows.flatMap((row) => row.items).filter((item) => !item.outside);
  const entries = withoutNumbering(items.filter((item) => item.kind === 'entry'));
  if (copiesIn(entries) + items.length - entries.length > MAX_DECK_CARDS) return refused(TOO_MANY);
  return {
    cards: entries.flatMap((entry) => Array<CardId>(entry.count ?? 1).fill(entry.card)),
    sorcerer,
    problems: [...problems, ...problemsIn(rows)].sort((a, b) => a.line - b.line),
    leftOut: leftOutOf(rows),
    title: titleOf(all, bareTitle),
  };
}

function withoutNumbering(entries: DeckEntry[]): DeckEntry[] {
  const numbers = entries.map((entry) => (entry.bare ? entry.count : undefined));
  const numbered = entries.length >= SHORTEST_BARE_NUMBERING && countsUp(numbers);
  return numbered ? entries.map((entry) => ({ ...entry, count: 1 })) : entries;
}
