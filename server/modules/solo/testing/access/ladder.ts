import { access, MISSING, OK, SIGN_IN } from '@/server/testing/access';

export default access(({ owned }) => ({
  list: [undefined, OK, OK],
  standing: [undefined, OK, OK],
  play: [{ id: 'tib', deckId: owned.deckId }, SIGN_IN, MISSING],
}));
