import { access, OK, SIGN_IN, withTokens } from '@/server/testing/access';

export default access(() => ({ next: withTokens('read play', [{ waitSeconds: 0 }, SIGN_IN, OK]) }));
