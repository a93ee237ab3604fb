import { PASSWORD } from '@/server/testing';
import { access, FORBIDDEN, OK, SIGN_IN } from '@/server/testing/access';

export default access(({ owned }) => ({
  list: [{ player: owned.name }, FORBIDDEN, FORBIDDEN],
  export: [{ after: 'a' }, SIGN_IN, OK],
  exportBanned: [{ name: owned.name, password: PASSWORD, after: 'a' }, SIGN_IN, SIGN_IN],
}));
