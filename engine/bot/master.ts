import type { Command } from '../rules/commands';
import { legalCommands } from '../rules/legal';
import { perform } from '../rules/perform';
import { shuffled, type Random } from '../rules/random';
import { withId, type GameState } from '../rules/state';
import { stateFromView } from '../views/rebuild';
import type { View } from '../views/view';
import { drewBetween, END, type Meter } from './actions';
import { evaluate } from './evaluation';
import { forecast } from './forecast';
import { playGreedyTurn } from './greedy';
import { commandsOf, searchLines, type LineOfPlay } from './lines';
import { inWorld, worldSampler, type World } from './worlds';

/** The share of the budget that may go on finding turns. The rest goes on comparing them. */
const SHARE_FOR_LINES = 0.3;
const MOST_LINES = 16;
/** The opponent's reply, and the turn after it. One measured weaker, and three no stronger. */
const TURNS_AHEAD = 2;

/** A whole turn: its commands, the position before the last of them, and that last one, which ends it. */
export interface Turn {
  readonly commands: readonly Command[];
  readonly state: GameState;
  readonly ending: Command;
}

export interface ChosenTurn {
  readonly turn: Turn;
  readonly lethal: boolean;
}

function turnsOf(line: LineOfPlay): Turn[] {
  const { state } = line;
  const commands = commandsOf(line);
  if (state.result) return [{ commands, state, ending: END }];
  const endings = legalCommands(state).filter((command) => command.type === 'end');
  return endings.map((ending) => ({ commands: [...commands, ending], state, ending }));
}

/** The points that a turn from `start` can expect in one world, once the replies to it have been played. */
export function tryTurn(start: GameState, turn: Turn, world: World, meter: Meter): number {
  const state = inWorld(turn.state, world);
  meter.nodes++;
  // A turn that draws goes on with whatever it has drawn.
  if (drewBetween(start, state)) playGreedyTurn(state, meter);
  else if (!state.result) perform(state, turn.ending);
  return forecast(state, start.active, TURNS_AHEAD, meter);
}

/** A small budget can't tell many turns apart, so it gets a shorter list. */
function shortlist(lines: readonly LineOfPlay[], nodes: number): Turn[] {
  const size = Math.max(2, Math.min(MOST_LINES, Math.round(Math.sqrt(nodes) / 8)));
  return lines
    .map((line) => ({ line, score: evaluate(line.state, line.state.active, false) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, size)
    .flatMap(({ line }) => turnsOf(line));
}

/** Sequential halving: all the turns meet the same worlds, and the worse half drops out after each round. */
function race(start: GameState, turns: Turn[], sample: () => World, limit: number, meter: Meter): Turn | undefined {
  let field = turns.map((turn) => ({ turn, total: 0 }));
  while (field.length > 1) {
    const roundEnds = meter.nodes + (limit - meter.nodes) / Math.ceil(Math.log2(field.length));
    do {
      const world = sample();
      for (const runner of field) runner.total += tryTurn(start, runner.turn, world, meter);
    } while (meter.nodes < roundEnds);
    field = field.sort((a, b) => b.total - a.total).slice(0, Math.ceil(field.length / 2));
  }
  return field[0]?.turn;
}

/** The best way found to play the rest of the viewer's turn, leaving a redraw aside. */
export function bestTurn(view: View, nodes: number, random: Random, meter: Meter): ChosenTurn {
  const start = stateFromView(view);
  const limit = meter.nodes + nodes;
  const { all, lethal } = searchLines(start, nodes * SHARE_FOR_LINES, meter);
  if (lethal) return { turn: { commands: commandsOf(lethal), state: lethal.state, ending: END }, lethal: true };
  const turn = race(start, shortlist(all, nodes), worldSampler(view, random), limit, meter);
  return { turn: turn ?? { commands: [END], state: start, ending: END }, lethal: false };
}

/** Whether a fresh hand does better than this one, over the same guesses at the opponent's cards. */
function prefersRedraw(view: View, nodes: number, random: Random, meter: Meter): boolean {
  const start = stateFromView(view);
  const sample = worldSampler(view, random);
  const limit = meter.nodes + nodes;
  let gain = 0;
  do {
    const world = sample();
    const kept = inWorld(start, world);
    const redrawn = inWorld(start, world);
    const player = redrawn.players[view.active];
    player.redraw = shuffled([...player.deck, ...player.hand.map((card) => withId(card, 0))], random);
    perform(redrawn, { type: 'redraw' });
    gain +=
      forecast(redrawn, view.active, TURNS_AHEAD + 1, meter) - forecast(kept, view.active, TURNS_AHEAD + 1, meter);
  } while (meter.nodes < limit);
  return gain > 0;
}

export function masterTurn(view: View, nodes: number, random: Random, meter: Meter): readonly Command[] {
  const { turn, lethal } = bestTurn(view, nodes, random, meter);
  const redraws = !lethal && view.players[view.active].canRedraw && prefersRedraw(view, nodes, random, meter);
  return redraws ? [{ type: 'redraw' }] : turn.commands;
}
