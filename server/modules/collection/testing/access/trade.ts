import { access, FORBIDDEN, MISSING, OK, SIGN_IN } from '@/server/testing/access';
import { request } from '../../cards/testing';

export default access(({ owned }) => ({
  list: [undefined, SIGN_IN, OK],
  inbox: [undefined, SIGN_IN, OK],
  binders: [{ name: owned.name }, SIGN_IN, FORBIDDEN],
  offer: [{ ...request(), to: owned.name, give: [owned.copyId], get: [] }, SIGN_IN, FORBIDDEN],
  accept: [{ id: owned.tradeId }, SIGN_IN, MISSING],
  decline: [{ id: owned.tradeId }, SIGN_IN, MISSING],
  withdraw: [{ id: owned.tradeId }, SIGN_IN, MISSING],
}));
