import { access, FORBIDDEN, OK, SIGN_IN, withTokens } from '@/server/testing/access';

export default access(({ owned }) => ({
  get: withTokens('read play', [{ gameId: owned.gameId }, OK, OK]),
  submit: withTokens('play', [{ gameId: owned.gameId, seq: 0, command: { type: 'end' } }, SIGN_IN, FORBIDDEN]),
  concede: withTokens('play', [{ gameId: owned.gameId }, SIGN_IN, FORBIDDEN]),
  watch: withTokens('read play', [{ gameId: owned.gameId }, OK, OK]),
  abort: withTokens('play', [{ gameId: owned.gameId }, SIGN_IN, FORBIDDEN]),
  claimWin: withTokens('play', [{ gameId: owned.gameId }, SIGN_IN, FORBIDDEN]),
  poll: [{ gameId: owned.gameId, seq: 0 }, OK, OK],
  offerDraw: [{ gameId: owned.gameId }, SIGN_IN, FORBIDDEN],
  declineDraw: [{ gameId: owned.gameId }, SIGN_IN, FORBIDDEN],
  emote: [{ gameId: owned.gameId, emote: 'hello' }, SIGN_IN, FORBIDDEN],
  byDays: [undefined, SIGN_IN, OK],
  live: [undefined, OK, OK],
}));
