import { access, OK, SIGN_IN } from '../scene';

export default access(({ owned }) => ({
  today: [undefined, SIGN_IN, OK],
  forGame: [{ gameId: owned.gameId }, SIGN_IN, OK],
}));
