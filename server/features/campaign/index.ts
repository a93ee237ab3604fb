export { advanceCampaign, claimGuestWins } from './prizes';
export { eraseFeats, listFeats, nextStep, type Progress, progressOf } from './progress';
export { startEncounter } from './start';
