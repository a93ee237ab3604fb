export { auditRatings } from './audit';
export { rateGame } from './rate';
export { leaderboard, ratingOf, ratingTrail, type Standing, standingOf } from './read';
export { isProvisional, NEW_SKILL, type Skill, skillsAfter } from './skill';
export { ratings } from './tables';
export { undoGains } from './undo';
