import { access, FORBIDDEN, MISSING, OK, SIGN_IN, withTokens } from '@/server/testing/access';

export default access(({ owned }) => ({
  create: withTokens('play', [{ deckId: owned.deckId }, SIGN_IN, MISSING]),
  rematch: [{ gameId: owned.gameId }, SIGN_IN, FORBIDDEN],
  accept: withTokens('play', [{ id: owned.challengeId, deckId: owned.deckId }, SIGN_IN, FORBIDDEN]),
  meet: withTokens('play', [{ id: owned.challengeId, deckId: owned.deckId }, SIGN_IN, FORBIDDEN]),
  rematchStatus: [{ gameId: owned.gameId }, SIGN_IN, FORBIDDEN],
  close: withTokens('play', [{ id: owned.challengeId }, SIGN_IN, FORBIDDEN]),
  get: withTokens('read play', [{ id: owned.challengeId }, OK, OK]),
  set: [{ id: owned.challengeId }, OK, OK],
  mine: withTokens('read play', [undefined, SIGN_IN, OK]),
  listed: [undefined, OK, OK],
}));
