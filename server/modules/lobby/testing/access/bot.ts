import { access, MISSING, SIGN_IN } from '@/server/testing/access';

export default access(({ owned }) => ({
  start: [{ deckId: owned.deckId, level: 'novice' }, SIGN_IN, MISSING],
}));
