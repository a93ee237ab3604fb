import type { CardId } from '@/engine';
import { describeProblem, MAX_DECK_BYTES, readDeck } from '@/engine/decks';
import { readUpTo, shownPath, UsageError } from './files';

/** The cards of a deck file, from the top. A deck with any problem is refused, with all of them listed. */
export function readDeckFile(path: string): CardId[] {
  const { cards, problems } = readDeck(readUpTo(path, MAX_DECK_BYTES));
  if (problems.length === 0) return cards;
  const list = problems.map((problem) => `  ${describeProblem(problem)}`);
  throw new UsageError([`Cannot use the deck ${shownPath(path)}:`, ...list].join('\n'));
}
