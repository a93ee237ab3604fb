export { type Deck, deckForPlay, deckOf, decksOf as exportDecks, type FormatId, listDecks } from './read';
export { createDeck, deleteDeck, eraseDecks, giveStarterDeck, importDeck, saveDeck } from './write';
