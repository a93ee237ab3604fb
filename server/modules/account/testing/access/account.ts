import { PASSWORD } from '@/server/testing';
import { access, FORBIDDEN, OK, SIGN_IN, withTokens } from '@/server/testing/access';

export default access(({ owned }) => ({
  signUp: [{ name: owned.name, password: PASSWORD }, 'CONFLICT', 'CONFLICT'],
  recover: [{ name: owned.name, recoveryCode: '', password: PASSWORD }, SIGN_IN, SIGN_IN],
  me: withTokens('read decks play', [undefined, SIGN_IN, OK]),
  setPrivateHistory: [{ privateHistory: false }, SIGN_IN, OK],
  markRulesSeen: [undefined, SIGN_IN, OK],
  changePassword: [{ password: owned.password, newPassword: PASSWORD }, SIGN_IN, FORBIDDEN],
  newRecoveryCode: [{ password: owned.password }, SIGN_IN, FORBIDDEN],
  waysIn: [undefined, SIGN_IN, OK],
  link: [{ provider: 'oidc', password: PASSWORD }, SIGN_IN, FORBIDDEN],
  unlink: [{ provider: 'oidc', password: owned.password }, SIGN_IN, FORBIDDEN],
  signOutEverywhere: [undefined, SIGN_IN, OK],
  export: [undefined, SIGN_IN, OK],
  delete: [{ password: owned.password }, SIGN_IN, FORBIDDEN],
  exportBanned: [{ name: owned.name, password: PASSWORD }, SIGN_IN, SIGN_IN],
  deleteBanned: [{ name: owned.name, password: PASSWORD }, SIGN_IN, SIGN_IN],
}));
