export { type Aside, type Emote, EMOTES, sendEmote, type TableStatus, watchAsides } from './asides';
export { auditGames } from './audit';
export { GameCache } from './cache';
export { type Clock, clockInput, STANDARD_CLOCK } from './clock';
export { createGame, type Entrant } from './create';
export { enforceDeadlines } from './deadlines';
export { declineDraw, offerDraw } from './draws';
export { type Game, seatOf } from './game';
export { concede, submit, submitAsBot } from './play';
export {
  botName,
  eraseDeckNames,
  type GamePlayer,
  gamesAwaitingBots,
  lastOpponent,
  type ListedGame,
  listLiveGames,
  playersOf,
  ratingTrail,
} from './players';
export { games, moves, seats } from './tables';
export { type GameReport, reportGame, type Update, watchMoves } from './updates';
