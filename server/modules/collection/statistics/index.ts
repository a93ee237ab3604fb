export { auditRecords, countGames, eraseRecord } from './count';
export { countMatchups } from './count-matchups';
export { type DeckRecord, deckRecords, type Matchups, matchups } from './matchups';
export { type CardStatistics, cardStatistics, type PlayerRecord, recordOf, type WinRecord } from './read';
