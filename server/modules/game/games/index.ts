export { type Emote, EMOTES, sendEmote, statusOf, type TableStatus } from './table-news';
export { Audiences, type TableNews } from './audiences';
export { auditGames } from './audit';
export { GameCache } from './cache';
export { adjudicate } from './adjudicate';
export { type GameByDays, gamesByDays, refuseIfFull, takeNewTurns } from './by-days';
export { type Clock, clockInput, daysInput, STANDARD_CLOCK, type TimeLimit } from './clock';
export { createGame, type Entrant } from './create';
export { enforceDeadlines } from './deadlines';
export { declineDraw, offerDraw } from './draws';
export { isTicket, liveGameOf } from './engagements';
export {
  type EndingHandler,
  type FinishedGame,
  type FinishedSeat,
  isUncontested,
  type SeatOutcome,
  PLAYS,
} from './finished';
export { type Game, seatOf, viewpoint } from './game';
export { applyLateEndings, type LateEnding } from './late-endings';
export { abort, claimWin } from './leaving';
export { measureGames } from './metrics';
export { concede, submit, submitAsBot } from './play';
export {
  botName,
  type BotSeat,
  eraseDeckNames,
  type Gain,
  gamesAwaitingBots,
  lastGame,
  leadOver,
  noteRatings,
  unfinishedGames,
  voidGains,
} from './seats';
export type { GameServices } from './services';
export { engagements, games, liveGames, moves, seats, TERMS } from './tables';
export { type Mode, modeOf, MODES, RATING_POOLS, type RatingPool, type Terms } from './terms';
export {
  renewAndReadEngagement,
  dropTicket,
  dropTicketsUnseenFor,
  holdTicket,
  type QueueMode,
  renewTickets,
  WAITED_MS,
} from './tickets';
export { type GameSoFar, gameSoFar, type GameProgress, presentOf, progressSince, watchGame } from './updates';
