export { countsAsHere, noteTokenUse, refuseProgramOfPerson, resolveSession } from './bearer';
export { createToken, eraseTokens, type ListedToken, listTokens, revokeToken } from './manage';
