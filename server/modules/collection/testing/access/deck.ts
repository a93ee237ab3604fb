import { access, MISSING, OK, SIGN_IN, withTokens } from '@/server/testing/access';

export default access(({ owned }) => ({
  list: withTokens('read decks play', [undefined, SIGN_IN, OK]),
  banned: withTokens('read decks play', [undefined, OK, OK]),
  get: withTokens('read decks play', [{ id: owned.deckId }, SIGN_IN, MISSING]),
  create: withTokens('decks', [{ name: 'Mine', cards: [] }, SIGN_IN, OK]),
  import: withTokens('decks', [{ name: 'Mine', text: 'Banish' }, SIGN_IN, OK]),
  save: withTokens('decks', [{ id: owned.deckId, name: 'Mine', cards: [], version: 1 }, SIGN_IN, MISSING]),
  browse: withTokens('read decks play', [{}, OK, OK]),
  withCode: [{ code: 'S1AA' }, OK, OK],
  publish: [{ id: owned.deckId }, SIGN_IN, MISSING],
  withdraw: [{ id: 1 }, SIGN_IN, OK],
  // Deleting what one does not have is a harmless repeat.
  delete: withTokens('decks', [{ id: owned.deckId }, SIGN_IN, OK]),
}));
