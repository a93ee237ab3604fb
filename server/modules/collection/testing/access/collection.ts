import { access, OK, SIGN_IN, withTokens } from '@/server/testing/access';
import { request } from '../../cards/testing';

export default access(({ owned }) => ({
  get: withTokens('read decks', [undefined, SIGN_IN, OK]),
  copies: [{ card: 'air-elemental' }, SIGN_IN, OK],
  spares: [undefined, SIGN_IN, OK],
  buyPack: [request(), SIGN_IN, 'PRECONDITION_FAILED'],
  openPack: [request(), SIGN_IN, OK],
  craft: [{ ...request(), cards: ['standstill'] }, SIGN_IN, 'PRECONDITION_FAILED'],
  dissolve: [{ ...request(), copyIds: [owned.copyId] }, SIGN_IN, 'CONFLICT'],
}));
