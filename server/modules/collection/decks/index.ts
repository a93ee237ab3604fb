export { listBans, setCardBanned } from './bans';
export { type Deck, deckForPlay, deckOf, decksOf as exportDecks, listDecks, type UnfitDeck, unfitDeck } from './read';
export { decks } from './tables';
export {
  createDeck,
  deleteDeck,
  eraseDecks,
  giveDeck,
  importDeck,
  removeDeckName,
  saveDeck,
  takeBackLentDecks,
} from './write';
