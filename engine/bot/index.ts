export { randomDeck, recipeFor } from './decks';
export { BOT_LEVELS, BOTS, isBotLevel, type BotLevel } from './levels';
export { type Pilot, PILOTS } from './pilots';
export { DEFAULT_NODES, planTurn, type Bot } from './plan';
export { mirrorMatch, playGame, type Contestant, type PlayedGame } from './self-play';
export { reviewGame, type Mistake, type TurnReview } from './review';
