import { isWatched } from '../rules/checks';
import type { Command } from '../rules/commands';
import { perform } from '../rules/perform';
import { seededRandom, type Random } from '../rules/random';
import type { GameState } from '../rules/state';
import { stateFromView } from '../views/rebuild';
import type { View } from '../views/view';
import { END, LONGEST_TURN, type Meter } from './actions';
import { greedyCommand, hastyCommand, noviceCommand } from './greedy';
import type { BotLevel } from './levels';
import { masterTurn } from './master';
import { type Pilot, styleOf } from './pilots';

/** The master's usual budget for a plan. */
export const DEFAULT_NODES = 20_000;

export interface Bot {
  readonly level: BotLevel;
  /** Roughly how many commands the master may try for one plan. The other levels need only a few. */
  readonly nodes?: number;
  /** How the greedy level plays, if not by the look of the position alone. */
  readonly pilot?: Pilot;
  /** How often it plays as the level below would: the master without a plan, the greedy bot with any good command. */
  readonly haste?: number;
  /** The kinds of command that the greedy level never thinks of. */
  readonly forgets?: readonly Command['type'][];
}

type Chooser = (state: GameState, step: number) => Command;

function chooser(view: View, bot: Bot, random: Random): Chooser {
  const { level, nodes = DEFAULT_NODES, pilot, haste = 0, forgets } = bot;
  const meter: Meter = { nodes: 0 };
  switch (level) {
    case 'novice':
      return (state) => noviceCommand(state, meter, random);
    case 'greedy': {
      const style = { ...(pilot && styleOf(pilot, view)), forgets };
      return (state) =>
        (random() < haste && hastyCommand(state, meter, random, style)) || greedyCommand(state, meter, style);
    }
    case 'master': {
      if (haste > 0 && random() < haste) return (state) => greedyCommand(state, meter);
      const commands = masterTurn(view, nodes, random, meter);
      return (_, step) => commands[step] ?? END;
    }
  }
}

/**
 * The commands that a bot plays next, in order: at least one, and all legal. They stop at the end of its turn or of the
 * game, when it has been shown new cards, or when a snare may have sprung; ask again then. The same view, bot and seed always give the same plan.
 */
export function planTurn(view: View, bot: Bot, seed: number): Command[] {
  if (view.result || view.viewer !== view.active) throw new Error('A bot needs the view of the seat that is to move.');
  const choose = chooser(view, bot, seededRandom(seed + Math.imul(view.turn, 0x9e3779b1)));
  const state = stateFromView(view);
  const player = state.players[view.active];
  const plan: Command[] = [];
  for (;;) {
    const command = state.commandsThisTurn < LONGEST_TURN ? choose(state, plan.length) : END;
    plan.push(command);
    if (command.type === 'end' || command.type === 'redraw') return plan;
    const watched = isWatched(state);
    perform(state, command);
    if (watched || isWatched(state) || state.result || player.deck.length < view.players[view.active].deckSize)
      return plan;
  }
}
