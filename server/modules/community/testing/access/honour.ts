import { access, FORBIDDEN, OK, SIGN_IN } from '@/server/testing/access';

export default access(({ owned }) => ({
  mine: [undefined, SIGN_IN, OK],
  forGame: [{ gameId: owned.gameId }, SIGN_IN, OK],
  wear: [{ portrait: 'kraken' }, SIGN_IN, FORBIDDEN],
  season: [{}, OK, OK],
}));
