export { type Bots, startBots } from './players';
export { startBotGame } from './start';
