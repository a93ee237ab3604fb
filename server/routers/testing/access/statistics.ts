import { access, FORBIDDEN, OK } from '../scene';

export default access(({ owned }) => ({
  record: [{ player: owned.name }, FORBIDDEN, FORBIDDEN],
  cards: [undefined, OK, OK],
}));
