export { touch, watchAccount } from './changes';
export {
  anonymiseAccount,
  confirmPassword,
  createAccount,
  endSessions,
  recoverAccount,
  replaceRecoveryCode,
  setPassword,
  signIn,
} from './credentials';
export { lockAccounts, type Player, playerNamed } from './lookup';
export { accountNamed, renameAccount, setBanned } from './moderation';
export { ANONYMOUS, nameKey, newName, playerName } from './names';
export { setPrivateHistory } from './preferences';
export { anyPassword, hashPassword, isSameSecret, newPassword } from './secrets';
export { resolveSession, SESSIONS_ENDED, sessionVersions, type Viewer } from './sessions';
export { accounts } from './tables';
