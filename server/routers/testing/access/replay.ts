import { access } from '../scene';

export default access(({ owned }) => ({
  get: [{ gameId: owned.gameId }, 'PRECONDITION_FAILED', 'PRECONDITION_FAILED'],
}));
