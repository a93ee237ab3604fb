import { access, OK, SIGN_IN } from '@/server/testing/access';

export default access(({ owned, opponent }) => ({
  ties: [undefined, SIGN_IN, OK],
  list: [undefined, SIGN_IN, OK],
  leaderboard: [undefined, SIGN_IN, OK],
  add: [{ name: opponent.name }, SIGN_IN, OK],
  remove: [{ name: owned.name }, SIGN_IN, OK],
}));
