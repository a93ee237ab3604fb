import { access, withTokens } from '@/server/testing/access';

export default access(({ owned }) => ({
  get: withTokens('read play', [{ gameId: owned.gameId }, 'PRECONDITION_FAILED', 'PRECONDITION_FAILED']),
}));
