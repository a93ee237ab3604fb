export { auditRecords, countGames, eraseRecord } from './count';
export type { Rate } from './rate';
export { type CardStatistics, cardStatistics, type PlayerRecord, recordOf, type WinRecord } from './read';
