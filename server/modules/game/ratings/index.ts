export { auditRatings } from './audit';
export { rateAgainstBot, rateGame } from './rate';
export {
  ratingSummary,
  leaderboard,
  mainPoolOf,
  mainRating,
  ratingOf,
  ratingTrail,
  type RatingSummary,
  standingOf,
} from './read';
export { isProvisional, NEW_SKILL, type Skill, skillsAfter } from './skill';
export { ratings } from './tables';
export { undoGains } from './undo';
