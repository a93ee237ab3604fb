import { playGreedyTurn } from '../bot/greedy';
import type { CardId } from '../cards/definition';
import { apply } from '../rules/apply';
import { cloneState } from '../rules/clone';
import type { Command } from '../rules/commands';
import type { GameEvent } from '../rules/events';
import type { Random } from '../rules/random';
import { type GameState, otherSeat } from '../rules/state';
import { type PuzzlePosition, type Puzzle, startOf } from './puzzle';
import { type Fork, searchTurn, shortestWin } from './search';
import { themesOf } from './themes';
import { tryMany, tryTurn } from './tries';

const COMMANDS = { fewest: 3, most: 9 };
const LEAST_DAMAGE = 4;
const OUT_OF_REACH = 999;
/** At most these shares: of the legal first moves that keep the win, and of the tries that find it. */
const MOST_RIGHT_FIRST_MOVES = 1 / 3;
const MOST_TRIES_WON = 0.15;

export interface Appraisal extends Pick<Puzzle, 'themes' | 'rating'> {
  /** The cards whose text the solution uses, sorted. Puzzles that share them are near-duplicates. */
  readonly idea: readonly CardId[];
}

function withEnemyLife({ rulesVersion, position }: PuzzlePosition, life: number): PuzzlePosition {
  const [first, second] = position.players;
  const firstMoves = (position.turn ?? 1) % 2 === 1;
  const players = firstMoves ? ([first, { ...second, life }] as const) : ([{ ...first, life }, second] as const);
  return { rulesVersion, position: { ...position, players } };
}

/** Sets the opponent's life to the most damage that the turn can do. Null if that is little, or plain to see. */
export function tighten(posed: PuzzlePosition): PuzzlePosition | null {
  const start = startOf(withEnemyLife(posed, OUT_OF_REACH));
  const forks = searchTurn(start);
  if (!forks) return null;
  const mostDamage = (among: Fork[]): number =>
    Math.max(...among.map(({ state }) => OUT_OF_REACH - state.players[otherSeat(start.active)].life));
  const damage = mostDamage(forks);
  const plain = damage === mostDamage(tryTurn(forks[0], () => 0));
  return plain || damage < LEAST_DAMAGE || damage > start.ruleset.life ? null : withEnemyLife(posed, damage);
}

export function greedySolves(start: GameState): boolean {
  const state = cloneState(start);
  playGreedyTurn(state, { nodes: 0 });
  return state.result?.winner === start.active;
}

/** The share of the legal first moves after which a win remains. */
export function rightFirstMoves({ ways }: Fork): number {
  return ways.filter(({ to }) => to.toWin < Infinity).length / ways.length;
}

function eventsOf(state: GameState, [command, ...rest]: readonly Command[]): GameEvent[] {
  const outcome = command && apply(state, command);
  return outcome?.ok ? [...outcome.events, ...eventsOf(outcome.state, rest)] : [];
}

/** A longer solution, a larger search and fewer lucky tries each make a puzzle harder. */
function estimateRating(commands: number, positions: number, triesWon: number): number {
  const rating = 400 + 110 * commands + 70 * Math.log2(positions) - 2000 * triesWon;
  return 10 * Math.round(rating / 10);
}

/** Null unless the position makes a good puzzle. */
export function appraise(posed: PuzzlePosition, random: Random): Appraisal | null {
  const start = startOf(posed);
  const forks = searchTurn(start);
  if (!forks) return null;
  const [root] = forks;
  if (root.toWin < COMMANDS.fewest || root.toWin > COMMANDS.most) return null;
  if (rightFirstMoves(root) > MOST_RIGHT_FIRST_MOVES || greedySolves(start)) return null;
  const { won, lostAtOnce } = tryMany(root, random);
  if (won > MOST_TRIES_WON || lostAtOnce <= 1 / 2) return null;

  const events = eventsOf(start, shortestWin(root));
  const acting = events.flatMap((event) =>
    event.type === 'played' || event.type === 'used' || event.type === 'triggered' ? event.card : [],
  );
  const idea = [...new Set(acting)].sort();
  const themes = themesOf(start, events);
  if (idea.length < 2 || themes.length === 0) return null;
  return { idea, themes, rating: estimateRating(root.toWin, forks.length, won) };
}
