import type { Command } from '../rules/commands';
import type { GameState } from '../rules/state';
import { actions, after, END, LONGEST_TURN, type Meter } from './actions';
import { evaluate } from './evaluation';
import { fingerprint } from './fingerprint';

/** A way to play a turn, short of ending it unless that wins. */
export interface LineOfPlay {
  readonly state: GameState;
  readonly last: { readonly from: LineOfPlay; readonly command: Command } | null;
  /** The evaluation with the unspent actions counted, which says whether the line is worth extending. */
  readonly promise: number;
}

export interface Lines {
  /** Every distinct position that was reached, the start among them. */
  readonly all: LineOfPlay[];
  readonly lethal: LineOfPlay | null;
}

/** How many lines of each length one sweep extends. */
const SWEEP_WIDTH = 4;

export function commandsOf({ last }: LineOfPlay): Command[] {
  return last ? [...commandsOf(last.from), last.command] : [];
}

function takeBest(lines: LineOfPlay[]): LineOfPlay[] {
  return lines.sort((a, b) => a.promise - b.promise).splice(-SWEEP_WIDTH);
}

/**
 * Searches the active player's turn. Each sweep is a narrow beam search over the lines not yet extended, so good whole
 * turns turn up early, and given enough nodes the search is exhaustive: it can't miss a lethal line. It stops at one.
 */
export function searchLines(start: GameState, nodes: number, meter: Meter): Lines {
  const seat = start.active;
  const limit = meter.nodes + nodes;
  const root: LineOfPlay = { state: start, last: null, promise: 0 };
  const all = [root];
  const seen = new Set([fingerprint(start)]);
  const waitingByLength: LineOfPlay[][] = [[root]];

  // The first sweep always finishes, so that even the smallest budget gives a whole turn.
  do {
    for (let length = 0; length < waitingByLength.length && length < LONGEST_TURN; length++) {
      for (const from of takeBest(waitingByLength[length] ?? [])) {
        // Triggers at the change of turns can win, too.
        const ended = after(from.state, END, meter);
        if (ended.result?.winner === seat)
          return { all, lethal: { state: ended, last: { from, command: END }, promise: 0 } };
        for (const command of actions(from.state)) {
          const state = after(from.state, command, meter);
          const key = fingerprint(state);
          if (seen.has(key)) continue;
          seen.add(key);
          const line = { state, last: { from, command }, promise: evaluate(state, seat, true) };
          if (state.result?.winner === seat) return { all, lethal: line };
          all.push(line);
          if (!state.result) (waitingByLength[length + 1] ??= []).push(line);
        }
      }
    }
  } while (meter.nodes < limit && waitingByLength.slice(0, LONGEST_TURN).some((waiting) => waiting.length > 0));
  return { all, lethal: null };
}
