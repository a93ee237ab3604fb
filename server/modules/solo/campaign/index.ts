export { advanceCampaign, claimVisitorWins } from './prizes';
export { eraseFeats, listFeats, nextStep, type CampaignProgress, progressOf } from './progress';
export { startEncounter } from './start';
