export { acceptChallenge, closeChallenge, dropOldChallenges, eraseChallenges } from './answer';
export { type Challenge, exportChallenges, getChallenge, listedChallenges, ownChallenges } from './list';
export { rematch, sendChallenge } from './send';
