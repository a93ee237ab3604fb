// What a player earns beside cards. None of it affects play.
export { ACHIEVEMENT_IDS, type AchievementId, ACHIEVEMENTS } from './achievements';
export { type Exploit, exploitsOf } from './exploits';
export { CARD_BACKS, type CardBackId, mayWear, type Look, type PortraitId, PORTRAITS, unlockedBy } from './looks';
export { type Rank, rankAt, RANKS, SEASON_POINTS, seasonChange, type SeasonGame } from './seasons';
