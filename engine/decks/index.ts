export { type DeckProblem, type DeckReading, describeProblem, MAX_DECK_BYTES, MAX_DECK_CARDS, readDeck } from './read';
export { countCards, writeDeck } from './write';
