export { botsAmong, refuseIfBot, refuseIfGuest, type Stakes, stakesAmong } from './kinds';
export { onAccountChange, refreshPages, staleSince } from './changes';
export { chosenName, shapeOldNames } from './claim-name';
export { anonymiseAccount, confirmIdentity, createAccount, identifyBanned, setPassword, signIn } from './credentials';
export { admitsGuests, createGuest, shutOutUnusedGuests } from './guests';
export {
  addIdentity,
  exportIdentities,
  linkIdentity,
  ownersOf,
  proofFrom,
  unlinkIdentities,
  unlinkIdentity,
  waysIn,
} from './identities';
export { type Identity, identityAt, PROOF_SECONDS, proofCookie, readProofs, sealProof } from './proofs';
export { lockAccounts, lockActiveAccounts, type Account, playerNamed, playerWithId } from './lookup';
export { accountNamed, renameAccount, setBanned } from './moderation';
export { ANONYMOUS, nameKey, newName, playerName } from './names';
export { isOffensive, offensiveWordIn } from './offensive';
export { type Looks, looksOf, markRulesSeen, setLooks, setPrivateHistory } from './preferences';
export { hasRecoveryCode, recoverAccount, replaceRecoveryCode } from './recovery';
export { hasHost, isAtLeast, roleOf, setRole } from './roles';
export { anyPassword, hashPassword, hashRecoveryCode, isSameSecret, newPassword, newRecoveryCode } from './secrets';
export {
  endedAmong,
  endSession,
  endSessions,
  forgetEndedSessions,
  onSessionEnd,
  resolveCookie,
  sessionColumns,
  type Session,
  SESSION_SECONDS,
  type SignedIn,
} from './sessions';
export { accounts, type Role, ROLES } from './tables';
