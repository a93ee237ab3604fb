import { check, isWatched } from '../rules/checks';
import type { Command } from '../rules/commands';
import { legalCommands } from '../rules/legal';
import { perform } from '../rules/perform';
import { shuffled, type Random } from '../rules/random';
import { withId, type GameState } from '../rules/state';
import { stateFromView } from '../views/rebuild';
import type { View } from '../views/view';
import { after, END, learntBetween, type Meter } from './actions';
import { evaluate, PATIENT, type Style } from './evaluation';
import { forecast } from './forecast';
import { playGreedyTurn, redrawFor } from './greedy';
import { commandsOf, searchLines, type LineOfPlay } from './lines';
import { patientFrom } from './pilots';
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
  /** Whether it wins for certain. */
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
  // The turn was found blind to snares, so where one may spring it is played again from its start.
  const replayed = isWatched(start) || isWatched(turn.state);
  const state = inWorld(replayed ? start : turn.state, world);
  meter.nodes++;
  for (const command of replayed ? turn.commands : []) {
    if (command.type === 'end' || state.result || learntBetween(start, state)) break;
    perform(state, command);
  }
  // A turn that draws, or springs a snare, goes on from what it has learnt.
  if (learntBetween(start, state)) playGreedyTurn(state, meter, PATIENT);
  else if (!state.result) perform(state, turn.ending);
  return forecast(state, start.active, TURNS_AHEAD, meter);
}

/** A small budget can't tell many turns apart, so it gets a shorter list. */
function shortlist(lines: readonly LineOfPlay[], nodes: number, style: Style): Turn[] {
  const size = Math.max(2, Math.min(MOST_LINES, Math.round(Math.sqrt(nodes) / 8)));
  return lines
    .map((line) => ({ line, score: evaluate(line.state, line.state.active, false, style) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, size)
    .flatMap(({ line }) => turnsOf(line));
}

/** The same turn, opened with each of its other commands, so that a snare may be baited with what matters least. */
function reorderings(start: GameState, { commands, ending }: Turn, meter: Meter): Turn[] {
  const moves = commands.filter(({ type }) => type !== 'end');
  return moves.slice(1).flatMap((first) => {
    const order = [first, ...moves.filter((each) => each !== first)];
    let state = start;
    for (const command of order) {
      if (check(state, command)) return [];
      state = after(state, command, meter);
    }
    return state.result || !check(state, ending) ? { commands: [...order, ending], state, ending } : [];
  });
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
  const kill = lethal && { commands: commandsOf(lethal), state: lethal.state, ending: END };
  if (kill && !isWatched(start)) return { turn: kill, lethal: true };
  const turns = [...(kill ? [kill] : []), ...shortlist(all, nodes, patientFrom(view))];
  const baits = isWatched(start) && turns[0] ? reorderings(start, turns[0], meter) : [];
  const turn = race(start, [...turns, ...baits], worldSampler(view, random), limit, meter);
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
  const start = stateFromView(view);
  const swap = start.ruleset.chosenRedraw && redrawFor(start, PATIENT);
  if (swap) return [swap];
  // With a snare waiting it plans again after every command, so each plan gets less.
  const { turn, lethal } = bestTurn(view, isWatched(start) ? nodes / 2 : nodes, random, meter);
  const mayRedraw = !lethal && !start.ruleset.chosenRedraw && view.players[view.active].canRedraw;
  const redraws = mayRedraw && prefersRedraw(view, nodes, random, meter);
  return redraws ? [{ type: 'redraw' }] : turn.commands;
}
