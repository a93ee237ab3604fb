import { access, FORBIDDEN, MISSING, OK, SIGN_IN } from '@/server/testing/access';

export default access(({ owned }) => ({
  create: [{ deckId: owned.deckId }, SIGN_IN, MISSING],
  rematch: [{ gameId: owned.gameId }, SIGN_IN, FORBIDDEN],
  accept: [{ id: owned.challengeId, deckId: owned.deckId }, SIGN_IN, FORBIDDEN],
  meet: [{ id: owned.challengeId, deckId: owned.deckId }, SIGN_IN, FORBIDDEN],
  rematchStatus: [{ gameId: owned.gameId }, SIGN_IN, FORBIDDEN],
  close: [{ id: owned.challengeId }, SIGN_IN, FORBIDDEN],
  get: [{ id: owned.challengeId }, OK, OK],
  set: [{ id: owned.challengeId }, OK, OK],
  mine: [undefined, SIGN_IN, OK],
  listed: [undefined, OK, OK],
}));
