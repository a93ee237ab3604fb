import { access, OK, SIGN_IN, withTokens } from '@/server/testing/access';

export default access(({ owned }) => ({
  profile: withTokens('read play', [{ name: owned.name }, OK, OK]),
  leaderboard: withTokens('read decks play', [undefined, OK, OK]),
  online: withTokens('read decks play', [undefined, OK, OK]),
  blocked: [undefined, SIGN_IN, OK],
  block: [{ name: owned.name, blocked: false }, SIGN_IN, OK],
}));
