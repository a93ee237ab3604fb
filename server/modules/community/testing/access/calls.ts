import { access, OK, SIGN_IN } from '@/server/testing/access';

export default access(() => ({
  wish: [undefined, SIGN_IN, OK],
  setWish: [{ from: 'friends', opens: 18, closes: 23, timeZone: 'Europe/Lisbon' }, SIGN_IN, OK],
}));
