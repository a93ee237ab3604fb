export { touch, watchAccount } from './changes';
export { shapeOldNames } from './claim-name';
export { anonymiseAccount, confirmPassword, createAccount, setPassword, signIn } from './credentials';
export { lockAccounts, lockActiveAccounts, type Player, playerNamed } from './lookup';
export { accountNamed, renameAccount, setBanned } from './moderation';
export { ANONYMOUS, nameKey, newName, playerName } from './names';
export { markRulesSeen, setPrivateHistory } from './preferences';
export { hasRecoveryCode, recoverAccount, replaceRecoveryCode } from './recovery';
export { anyPassword, hashPassword, isSameSecret, newPassword, newRecoveryCode } from './secrets';
export {
  endedAmong,
  endSession,
  endSessions,
  forgetEndedSessions,
  onSessionEnd,
  resolveSession,
  type Session,
  SESSION_SECONDS,
  type Viewer,
} from './sessions';
export { accounts } from './tables';
