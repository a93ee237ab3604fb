import { access } from '@/server/testing/access';

export default access(({ owned }) => ({
  get: [{ gameId: owned.gameId }, 'PRECONDITION_FAILED', 'PRECONDITION_FAILED'],
}));
