// What `sorcery/engine` exports. These names are promised to programs, so add one only with care.
export { CURRENT_RULESET, rulesetOf } from '.';
export type { CardDefinition, Ruleset } from '.';

export {
  apply,
  deal,
  legalCommands,
  onlineOptions,
  plainCopies,
  positionHash,
  replay,
  seededRandom,
  startGame,
} from '.';
export type { Command, GameEvent, GameState, Move, Result, Seat, Setup } from '.';

export { describeEvent, eventsFor, stateFromView, viewFor } from '.';
export type { View } from '.';

export { BOT_LEVELS, type BotLevel, planTurn } from './bot';
export { framesOf, type GameRecord, readGameFile, writeGameFile } from './files';
