import { isWatched } from '../rules/checks';
import { cloneState } from '../rules/clone';
import type { Command, Move } from '../rules/commands';
import { perform } from '../rules/perform';
import { seededRandom, shuffled, type Random } from '../rules/random';
import type { Seat } from '../rules/result';
import type { Setup } from '../rules/setup';
import type { GameState } from '../rules/state';
import { stateFromView } from '../views/rebuild';
import { viewFor } from '../views/visibility';
import { END, type Meter } from './actions';
import { forecast } from './forecast';
import { commandsOf, searchLines } from './lines';
import { bestTurn, tryTurn, type Turn } from './master';
import { turnsPlayed, type Decision, type TurnPlayed } from './turns-played';
import { worldSampler } from './worlds';

export interface Mistake {
  readonly kind: 'missed-lethal' | 'costly';
  /** How many moves of the log come before the position from which `line` starts. */
  readonly seq: number;
  readonly line: readonly Command[];
  /** The player's chances after what they played, and after `line`, judged on what they could see. */
  readonly played: number;
  readonly better: number;
}

export interface TurnReview {
  readonly turn: number;
  readonly seat: Seat;
  /** How many moves of the log come before this turn. */
  readonly seq: number;
  /** The first seat's chances as the turn starts, with both hands known. A draw counts a half. */
  readonly chance: number;
  readonly mistake: Mistake | null;
}

/** The search's budget for each turn. The comparison and the chart add about as much again. */
const REVIEW_NODES = 30_000;
/** To be a mistake, a turn must cost this much, and this many times the standard error of that estimate. */
const SMALLEST_MISTAKE = 0.07;
const STANDARD_ERRORS = 3;
const FEWEST_SAMPLES = 24;
const CHART_TURNS = 4;

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function standardError(values: readonly number[]): number {
  const centre = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
}

function collect<T>(nodes: number, sample: (meter: Meter) => T): T[] {
  const meter = { nodes: 0 };
  const samples: T[] = [];
  while (samples.length < FEWEST_SAMPLES || meter.nodes < nodes) samples.push(sample(meter));
  return samples;
}

/** The first seat's chances in a position. The decks are shuffled, since nobody knew their order. */
export function winChance(position: GameState, random: Random, nodes = REVIEW_NODES / 4): number {
  const chances = collect(nodes, (meter) => {
    const state = cloneState(position);
    meter.nodes++;
    for (const player of state.players) {
      player.deck = shuffled(player.deck, random);
      player.redraw &&= shuffled(player.redraw, random);
    }
    return forecast(state, 0, CHART_TURNS, meter);
  });
  return mean(chances);
}

function asPlayed(start: GameState, commands: readonly Command[]): Turn {
  const state = cloneState(start);
  for (const command of commands) if (command.type !== 'end') perform(state, command);
  return { commands, state, ending: commands.find(({ type }) => type === 'end') ?? END };
}

/** A line that wins this turn on what the active player can see, if the review's search finds one. A snare could undo any. */
export function visibleWin(state: GameState, nodes = REVIEW_NODES): Command[] | null {
  if (isWatched(state)) return null;
  const { lethal } = searchLines(stateFromView(viewFor(state, state.active)), nodes / 3, { nodes: 0 });
  return lethal && commandsOf(lethal);
}

function missedLethal(decisions: readonly Decision[], nodes: number): Pick<Mistake, 'seq' | 'line'> | null {
  for (const { seq, state } of decisions) {
    const line = visibleWin(state, nodes);
    if (line) return { seq, line };
  }
  return null;
}

/** Only a turn's last decision is priced: what came before a draw can't be judged by what was drawn. */
function findMistake({ decisions, interrupted, after }: TurnPlayed, nodes: number, random: Random): Mistake | null {
  const { seq, state, commands } = decisions.at(-1) ?? decisions[0];
  if (interrupted || after.result?.winner === state.active) return null;
  const view = viewFor(state, state.active);
  const start = stateFromView(view);
  const actual = asPlayed(start, commands);
  const best = bestTurn(view, nodes, random, { nodes: 0 }).turn;
  // Fresh worlds: on those that chose it, the best turn would be flattered by its luck.
  const sample = worldSampler(view, random);
  const pairs = collect(nodes / 2, (meter) => {
    const world = sample();
    return { played: tryTurn(start, actual, world, meter), better: tryTurn(start, best, world, meter) };
  });
  const played = mean(pairs.map((pair) => pair.played));
  const lethal = missedLethal(decisions, nodes);
  if (lethal) return { kind: 'missed-lethal', ...lethal, played, better: 1 };
  const losses = pairs.map((pair) => pair.better - pair.played);
  const loss = mean(losses);
  if (loss < Math.max(SMALLEST_MISTAKE, STANDARD_ERRORS * standardError(losses))) return null;
  return { kind: 'costly', seq, line: best.commands, played, better: played + loss };
}

/** Reviews a finished game a turn at a time, the same way every time. Throws if the log is illegal. */
export function* reviewGame(setup: Setup, moves: readonly Move[], nodes = REVIEW_NODES): Generator<TurnReview> {
  for (const played of turnsPlayed(setup, moves)) {
    const [{ seq, state }] = played.decisions;
    const chance = winChance(state, seededRandom(state.turn), nodes / 4);
    const mistake = findMistake(played, nodes, seededRandom(-state.turn));
    yield { turn: state.turn, seat: state.active, seq, chance, mistake };
  }
}
