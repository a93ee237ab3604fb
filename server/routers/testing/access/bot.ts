import { access, MISSING, SIGN_IN } from '../scene';

export default access(({ owned }) => ({
  start: [{ deckId: owned.deckId, level: 'novice' }, SIGN_IN, MISSING],
}));
