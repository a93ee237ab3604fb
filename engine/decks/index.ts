export { readDeck } from './file';
export { MAX_DECK_BYTES, MAX_DECK_CARDS } from './limits';
export { type DeckProblem, describeProblem } from './problems';
export { type DeckReading, readDeckText, refused } from './read';
export { countCards, writeDeck } from './write';
