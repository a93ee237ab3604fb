import './notices';

export { type Absence, acceptChallenge, meetChallenger } from './answer';
export { closeChallenge, closeUnfitChallenges, eraseChallenges, expireChallenges } from './close';
export { type Challenge, exportChallenges, findChallenge, getChallenge, listedChallenges, ownChallenges } from './list';
export { rematch, rematchStatus } from './rematch';
export { sendChallenge } from './send';
export { onClosed } from './close';
export { isListed, MOST_CHALLENGES_SHOWN } from './list';
export { challenges } from './tables';
