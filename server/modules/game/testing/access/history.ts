import { PASSWORD } from '@/server/testing';
import { access, FORBIDDEN, OK, SIGN_IN, withTokens } from '@/server/testing/access';

export default access(({ owned }) => ({
  list: withTokens('read', [{ player: owned.name }, FORBIDDEN, FORBIDDEN]),
  files: withTokens('read', [{}, SIGN_IN, OK]),
  export: [{ after: 'a' }, SIGN_IN, OK],
  exportBanned: [{ name: owned.name, password: PASSWORD, after: 'a' }, SIGN_IN, SIGN_IN],
}));
