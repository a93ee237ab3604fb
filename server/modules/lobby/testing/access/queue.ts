import { access, MISSING, OK, SIGN_IN } from '@/server/testing/access';

export default access(({ owned }) => ({
  join: [{ deckId: owned.deckId, mode: 'casual' }, SIGN_IN, MISSING],
  leave: [undefined, SIGN_IN, OK],
  status: [undefined, SIGN_IN, OK],
  counts: [undefined, OK, OK],
}));
