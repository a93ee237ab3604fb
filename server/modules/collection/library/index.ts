// The decks that anyone can browse: the built-in ones, and those that players publish.
export { browseDecks, decksWithCode, type ListedDeck, publishedDeck } from './browse';
export { exportPublished, publishDeck, withdrawDecks } from './publish';
