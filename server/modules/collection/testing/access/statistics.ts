import { access, FORBIDDEN, OK, withTokens } from '@/server/testing/access';

export default access(({ owned }) => ({
  record: withTokens('read', [{ player: owned.name }, FORBIDDEN, FORBIDDEN]),
  matchups: withTokens('read decks play', [undefined, OK, OK]),
  cards: withTokens('read decks play', [undefined, OK, OK]),
}));
