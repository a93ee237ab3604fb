import { access, MISSING, OK, SIGN_IN } from '@/server/testing/access';

export default access(async ({ owner, secrets }) => {
  const { id, offer } = await owner.api.run.start();
  secrets.push(id);
  return {
    current: [undefined, SIGN_IN, OK],
    start: [undefined, SIGN_IN, OK],
    pick: [{ id, pick: 0, card: offer[0] }, SIGN_IN, MISSING],
    play: [{ id }, SIGN_IN, MISSING],
    retire: [{ id }, SIGN_IN, MISSING],
  };
});
