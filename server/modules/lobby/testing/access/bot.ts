import { access, MISSING, SIGN_IN, withTokens } from '@/server/testing/access';

export default access(({ owned }) => ({
  start: withTokens('play', [{ deckId: owned.deckId, level: 'novice' }, SIGN_IN, MISSING]),
}));
