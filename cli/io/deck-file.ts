import type { Ruleset } from '@/engine';
import { type DeckReading, describeProblem, MAX_DECK_BYTES, readDeck } from '@/engine/decks';
import { readUpTo, shownPath, UsageError } from './files';

type DeckFile = Pick<DeckReading, 'cards' | 'sorcerer'>;

/** A deck file, with its cards from the top. A deck with any problem is refused, with all of them listed. */
export function readDeckFile(path: string): DeckFile {
  const { cards, sorcerer, problems, leftOut, title } = readDeck(readUpTo(path, MAX_DECK_BYTES));
  const list = problems.map((problem) => `  ${describeProblem(problem)}`);
  if (list.length > 0) throw new UsageError([`Cannot use the deck ${shownPath(path)}:`, ...list].join('\n'));
  for (const part of leftOut) console.error(`${shownPath(path)}: ${describeProblem(part)}`);
  // Scripts use empty decks on purpose, but a person should hear of one, and of a line that was taken for a title.
  if (cards.length === 0) console.error(`The deck ${shownPath(path)} holds no cards.`);
  else if (title && process.stderr.isTTY) console.error(`${shownPath(path)}: "${title}", ${cards.length} cards.`);
  return { cards, sorcerer };
}

/** The same, and refuses a card that these rules do not have. */
export function readDeckFor(ruleset: Ruleset, path: string): DeckFile {
  const deck = readDeckFile(path);
  const stranger = deck.cards.find((id) => !ruleset.findCard(id));
  if (stranger)
    throw new UsageError(`${shownPath(path)} holds ${stranger}, which is not in version ${ruleset.version}.`);
  return deck;
}
