import { after } from '../bot/actions';
import { fingerprint } from '../bot/fingerprint';
import { everyAction } from '../cards/spec';
import type { Command } from '../rules/commands';
import { legalCommands } from '../rules/legal';
import type { GameState } from '../rules/state';
import { isOver } from './puzzle';

/** A position that a turn can reach, with every way on from it. */
export interface Fork {
  readonly state: GameState;
  readonly ways: { readonly command: Command; readonly to: Fork }[];
  /** The fewest commands that win from here. Infinity if none do. */
  toWin: number;
}

/** A position whose turn takes more commands than this to search is no puzzle, which bounds the work of a hint. */
const MOST_NODES = 4000;

function countStepsToWin(forks: readonly Fork[]): void {
  const lastFirst = forks.toReversed();
  for (let changed = true; changed;) {
    changed = false;
    for (const fork of lastFirst) {
      for (const { to } of fork.ways) {
        if (to.toWin + 1 >= fork.toWin) continue;
        fork.toWin = to.toWin + 1;
        changed = true;
      }
    }
  }
}

/** Within one turn, to set a card helps only a card that asks for one face down. */
function usefulCommands(state: GameState): Command[] {
  const asked = state.players[state.active].hand.some(({ definition }) =>
    everyAction(definition.spec).some(({ condition }) => condition?.measure === 'face-down'),
  );
  return legalCommands(state).filter(({ type }) => asked || type !== 'set');
}

/** Every position that the turn can reach, the start first. Null if there are too many. */
export function searchTurn(start: GameState): [Fork, ...Fork[]] | null {
  const forkAt = (state: GameState): Fork => ({
    state,
    ways: [],
    toWin: state.result?.winner === start.active ? 0 : Infinity,
  });
  const forks: [Fork, ...Fork[]] = [forkAt(start)];
  const seen = new Map([[fingerprint(start), forks[0]]]);
  const meter = { nodes: 0 };
  for (const from of forks) {
    if (isOver(start, from.state)) continue;
    for (const command of usefulCommands(from.state)) {
      const state = after(from.state, command, meter);
      // A fingerprint tells apart only the positions within one turn.
      const key = isOver(start, state) ? null : fingerprint(state);
      let to = key === null ? undefined : seen.get(key);
      if (!to) forks.push((to = forkAt(state)));
      if (key !== null) seen.set(key, to);
      from.ways.push({ command, to });
    }
    if (meter.nodes > MOST_NODES) return null;
  }
  countStepsToWin(forks);
  return forks;
}

/** Empty if there is no win from here. */
export function shortestWin({ ways, toWin }: Fork): Command[] {
  const way = ways.find(({ to }) => to.toWin < toWin);
  return way ? [way.command, ...shortestWin(way.to)] : [];
}

/** A shortest winning line from a position of a puzzle. Empty if there is none. */
export function solve(state: GameState): Command[] {
  const forks = searchTurn(state);
  return forks ? shortestWin(forks[0]) : [];
}
