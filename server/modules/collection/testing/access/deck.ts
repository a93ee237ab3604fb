import { access, MISSING, OK, SIGN_IN } from '@/server/testing/access';

export default access(({ owned }) => ({
  list: [undefined, SIGN_IN, OK],
  banned: [undefined, OK, OK],
  get: [{ id: owned.deckId }, SIGN_IN, MISSING],
  create: [{ name: 'Mine', cards: [] }, SIGN_IN, OK],
  import: [{ name: 'Mine', text: 'Banish' }, SIGN_IN, OK],
  save: [{ id: owned.deckId, name: 'Mine', cards: [], version: 1 }, SIGN_IN, MISSING],
  // Deleting what one does not have is a harmless repeat.
  delete: [{ id: owned.deckId }, SIGN_IN, OK],
}));
