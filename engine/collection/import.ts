import { type DeckReading, readDeck } from '../decks';
import { findDeckCode, readDeckCode } from './deck-code';
import { ANY_DECK_SIZE } from './legality';

function refused(message: string): DeckReading {
  return { cards: [], problems: [{ line: 0, message }], title: null };
}

/** Reads whatever a player pastes to make a saved deck: a list, a code, or a shared deck's link. */
export function readDeckOrCode(text: string): DeckReading {
  const code = findDeckCode(text);
  if (code) {
    const reading = readDeckCode(code);
    return reading.ok ? { cards: reading.cards, problems: [], title: null } : refused(reading.message);
  }
  const reading = readDeck(text);
  const { length } = reading.cards;
  return length > ANY_DECK_SIZE.most
    ? refused(`This list has ${length} cards, and a saved deck holds at most ${ANY_DECK_SIZE.most}.`)
    : reading;
}
