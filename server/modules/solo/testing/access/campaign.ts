import { access, MISSING, OK, SIGN_IN } from '@/server/testing/access';

export default access(({ owned }) => ({
  next: [undefined, OK, OK],
  progress: [undefined, SIGN_IN, OK],
  start: [{ encounter: 'miller', deckId: owned.deckId }, SIGN_IN, MISSING],
  claim: [{ games: [] }, SIGN_IN, OK],
}));
