import { decodeText } from '../text';
import { MAX_DECK_BYTES } from './limits';
import { type DeckReading, readDeckText, refused, TOO_LARGE } from './read';

/** Reads a deck from text or from a file's bytes. */
export function readDeck(source: string | Uint8Array): DeckReading {
  return source.length > MAX_DECK_BYTES ? refused(TOO_LARGE) : readDeckText(decodeText(source));
}
