import { access, FORBIDDEN, OK, SIGN_IN } from '../scene';

export default access(({ owned }) => ({
  mine: [undefined, SIGN_IN, OK],
  collect: [undefined, SIGN_IN, OK],
  forGame: [{ gameId: owned.gameId }, SIGN_IN, OK],
  wear: [{ portrait: 'kraken' }, SIGN_IN, FORBIDDEN],
  season: [{}, OK, OK],
}));
