import { type DeckProblem, type DeckReading, readDeckText, refused } from '../decks';
import { printable } from '../text';
import { findDeckCode, readDeckCode } from './deck-code';
import { ANY_DECK_SIZE } from './formats';
import { LONGEST_DECK_NAME } from './legality';

const SHARED_LINK = /\/decks\/shared\/(S\d[\w-]+)\/*(?:\?([^\s#<>)]*))?/;
const OTHER_LINK = /^\s*<?https?:\/\/\S+\s*$/;

export interface DeckImport extends DeckReading {
  /** The lines that a player has to mend. `problems` adds the sideboard and its like, as `deck.import` reports them. */
  unread: DeckProblem[];
}

/** Reads whatever a player pastes to make a saved deck: a list, a code, or a shared deck's link. */
export function readDeckOrCode(text: string): DeckImport {
  const reading = read(text);
  const setAside = reading.leftOut.filter((part) => !part.struckOut).map(({ line, message }) => ({ line, message }));
  const problems = [...reading.problems, ...setAside].sort((a, b) => a.line - b.line);
  return { ...reading, problems, unread: reading.problems };
}

function read(text: string): DeckReading {
  const code = findDeckCode(text.trim().replace(/\/$/, ''));
  const [, linked, query] = SHARED_LINK.exec(text) ?? [];
  if (code) return fromCode(code, query);

  const list = readDeckText(text);
  const { length } = list.cards;
  if (length > ANY_DECK_SIZE.most)
    return refused(`This list has ${length} cards, and a saved deck holds at most ${ANY_DECK_SIZE.most}.`);
  if (length > 0) return list;
  if (linked) return fromCode(linked, query);
  const message = 'This is not a link to a shared Sorcery deck. Copy the list itself, and paste that.';
  return OTHER_LINK.test(text) ? { ...list, problems: [{ line: 1, message }] } : list;
}

function fromCode(code: string, query = ''): DeckReading {
  const reading = readDeckCode(code);
  const title = printable(new URLSearchParams(query).get('name') ?? '', LONGEST_DECK_NAME) || null;
  return reading.ok
    ? { cards: reading.cards, sorcerer: reading.sorcerer, problems: [], leftOut: [], title }
    : refused(reading.message);
}
