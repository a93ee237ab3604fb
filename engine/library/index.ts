// What `sorcery/engine` exports. These names are promised to programs, so add one only with care.
import * as rules from '..';
import * as bots from '../bot';

export { CURRENT_RULESET, rulesetOf } from '..';
export type { CardDefinition, Ruleset } from '..';

export { deal, legalCommands, onlineOptions, plainCopies, positionHash, replay, seededRandom, startGame } from '..';
export type { Command, GameEvent, GameState, Move, Result, Seat, Setup } from '..';

export { describeEvent, eventsFor, stateFromView, viewFor } from '..';
export type { CardView, MinionView, PlayerView, View } from '..';

export { BOT_LEVELS, type BotLevel } from '../bot';
export { framesOf, type GameRecord, readGameFile, writeGameFile } from '../files';

// The engine trusts its types. A caller in plain JavaScript has none, so the two functions below check first.

/** The next state and what happened on the way, or why the command is refused. The given state is never changed. */
export function apply(state: rules.GameState, command: rules.Command): ReturnType<typeof rules.apply> {
  if (!rules.parseCommand(command)) throw new TypeError(`${JSON.stringify(command)} is not a command.`);
  if ('viewer' in state) throw new TypeError('That is a view. Make a state of it with stateFromView.');
  return rules.apply(state, command);
}

/** A built-in bot's next commands, from the view of the seat that is to move. Ask again while it is still its turn. */
export function planTurn(view: rules.View, bot: bots.Bot, seed: number): rules.Command[] {
  if (!bots.isBotLevel(bot.level))
    throw new TypeError(`A bot is {level}, where that is one of: ${bots.BOT_LEVELS.join(', ')}.`);
  return bots.planTurn(view, bot, seed);
}
