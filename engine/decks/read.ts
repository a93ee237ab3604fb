import type { CardId } from '..';
import { counted, decodeText, isLargerThan, printable } from '../text';
import { splitCells } from './cells';
import { countsUp, type Entry, explain, type Unreadable } from './entry';
import { isBlank, isHeading, isSideboard, labelledTitle, mentionsDeck } from './headings';
import { deckLines, type Line } from './lines';
import { readLooseRow } from './loose-row';
import { misspeltCard } from './names';
import { findHeader, type Header, readRow, unclearColumn } from './table';

export const MAX_DECK_CARDS = 1000;
export const MAX_DECK_BYTES = 256 * 1024;

const TOO_MANY = `A deck may hold at most ${counted(MAX_DECK_CARDS, 'card')}.`;
/** Room for a heading above every card. Longer text is refused before any of it is read. */
const MOST_LINES = 2 * MAX_DECK_CARDS + 100;

/** Bare numbers that run 1, 2, 3... down this many entries are their numbering, not their counts. */
const SHORTEST_BARE_NUMBERING = 5;
const LONGEST_TITLE = 60;
const SIGN_OF_A_COUNT = /^\W{0,9}x?\d{1,3}(?!\d)|(?<![\d.v/-])\d{1,2}x?\W{0,9}$/i;

export interface DeckProblem {
  /** Counted from 1. It is 0 when the text is refused as a whole. */
  line: number;
  message: string;
  /** The nearest card, when the problem is an unknown name. */
  suggestion?: CardId;
}

export interface DeckReading {
  /** Every card that could be read, in order, a copy to an element. */
  cards: CardId[];
  problems: DeckProblem[];
  title: string | null;
}

type Item = (Entry | Unreadable) & { line: number };

/** Reads a deck from text or from a file's bytes. It never throws: whatever it cannot read is a problem. */
export function readDeck(source: string | Uint8Array): DeckReading {
  if (isLargerThan(source, MAX_DECK_BYTES)) return refused(`A deck may take at most ${MAX_DECK_BYTES / 1024} KB.`);
  const text = decodeText(source);
  if (/^(?:PK\p{Cc}|%PDF|\{\\rtf)|\0/u.test(text)) return refused('This is not plain text. Save it as text or CSV.');

  const lines = deckLines(text);
  const filled = lines.filter((line) => !isBlank(line.text));
  if (filled.length > MOST_LINES || filled.some(holdsTooManyCells)) return refused(TOO_MANY);
  const header = findHeader(filled);
  const items = filled.flatMap((line) => readLine(line, header).map((item) => ({ ...item, line: line.number })));
  const bareTitle = header ? undefined : findBareTitle(items, lines);
  const kept = items.filter((item) => item.line !== bareTitle?.number);
  const unreadable = kept.filter((item) => item.kind !== 'entry');
  const entries = withoutNumbering(kept.filter((item) => item.kind === 'entry'));

  if (entries.reduce((sum, entry) => sum + (entry.count ?? 1), unreadable.length) > MAX_DECK_CARDS)
    return refused(TOO_MANY);
  return {
    cards: entries.flatMap((entry) => Array<CardId>(entry.count ?? 1).fill(entry.card)),
    problems: unreadable.map((item) => ({ line: item.line, ...explain(item) })),
    title: printable(bareTitle?.text ?? markedTitle(lines) ?? '', LONGEST_TITLE) || null,
  };
}

/** A problem as one sentence that says where it is. */
export function describeProblem({ line, message }: DeckProblem): string {
  return line === 0 ? message : `Line ${line}: ${message}`;
}

const holdsTooManyCells = ({ text }: Line): boolean => splitCells(text).length > MOST_LINES;

function refused(message: string): DeckReading {
  return { cards: [], problems: [{ line: 0, message }], title: null };
}

function readLine({ number, text }: Line, header: Header | undefined): (Entry | Unreadable)[] {
  if (number === header?.line) return header.unclear === undefined ? [] : [unclearColumn(header.unclear)];
  if (header && number < header.line && !misspeltCard(text)) return [];
  if (isSideboard(text)) {
    return [{ kind: 'unclear', message: 'Sorcery has no sideboard: remove this line, and any cards you leave out.' }];
  }
  const items = header ? readRow(text, header) : readLooseRow(text);
  return items.every((item) => item.kind === 'unknown' && isHeading(item.text)) ? [] : items;
}

/**
 * An unknown first line is a title only if something sets it apart from the cards. Otherwise it may be a card from
 * another version of the game, and has to be reported.
 */
function findBareTitle([first, ...others]: Item[], lines: Line[]): Line | undefined {
  if (first?.kind !== 'unknown' || others.length === 0 || others[0]?.line === first.line) return undefined;
  if (misspeltCard(first.text) || splitCells(first.text).some((cell) => SIGN_OF_A_COUNT.test(cell))) return undefined;
  const othersAreCounted = others.every((item) => item.kind === 'entry' && item.count !== undefined);
  const gapFollows = others[0]?.line !== first.line + 1 && others.some((item, i) => isAdjacent(item, others[i + 1]));
  return mentionsDeck(first.text) || othersAreCounted || gapFollows ? lines[first.line - 1] : undefined;
}

const isAdjacent = (item: Item, next: Item | undefined): boolean => next?.line === item.line + 1;

/** `Name: Golems` anywhere, or a comment that opens the text. */
function markedTitle(lines: Line[]): string | undefined {
  const labelled = lines.map((line) => labelledTitle(line.comment ?? line.text)).find(Boolean);
  return labelled ?? lines.find((line) => !isBlank(line.comment ?? line.text))?.comment;
}

function withoutNumbering(entries: Entry[]): Entry[] {
  const numbers = entries.map((entry) => (entry.bare ? entry.count : undefined));
  const numbered = entries.length >= SHORTEST_BARE_NUMBERING && countsUp(numbers);
  return numbered ? entries.map((entry) => ({ ...entry, count: 1 })) : entries;
}
