import { access, MISSING, OK, SIGN_IN, withTokens } from '@/server/testing/access';

export default access(({ owned }) => ({
  join: withTokens('play', [{ deckId: owned.deckId, mode: 'casual' }, SIGN_IN, MISSING]),
  leave: withTokens('play', [undefined, SIGN_IN, OK]),
  status: withTokens('play', [undefined, SIGN_IN, OK]),
  counts: [undefined, OK, OK],
}));
