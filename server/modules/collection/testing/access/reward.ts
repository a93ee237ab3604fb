import { access, OK, SIGN_IN } from '@/server/testing/access';

export default access(({ owned }) => ({
  today: [undefined, SIGN_IN, OK],
  forGame: [{ gameId: owned.gameId }, SIGN_IN, OK],
}));
