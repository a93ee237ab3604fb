import { access, FORBIDDEN, OK } from '@/server/testing/access';

export default access(({ owned }) => ({
  record: [{ player: owned.name }, FORBIDDEN, FORBIDDEN],
  cards: [undefined, OK, OK],
}));
