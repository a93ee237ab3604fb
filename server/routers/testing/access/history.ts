import { access, FORBIDDEN } from '../scene';

export default access(({ owned }) => ({
  list: [{ player: owned.name }, FORBIDDEN, FORBIDDEN],
}));
