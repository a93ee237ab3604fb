export { exportHistory, type HistoryGame, type HistoryPage, listGames } from './list';
export { readableAccount } from './privacy';
export { historyQuery } from './query';
export { readReplay, type Replay, type ReplayPlayer } from './replay';
export { exportPlayed, type ExportedGames } from './export-played';
export { type GameFiles, ownGameFiles, publicGameFiles } from './files';
