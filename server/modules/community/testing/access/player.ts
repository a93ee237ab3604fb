import { access, OK, SIGN_IN } from '@/server/testing/access';

export default access(({ owned }) => ({
  profile: [{ name: owned.name }, OK, OK],
  leaderboard: [undefined, OK, OK],
  online: [undefined, OK, OK],
  blocked: [undefined, SIGN_IN, OK],
  block: [{ name: owned.name, blocked: false }, SIGN_IN, OK],
}));
