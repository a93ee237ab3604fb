import { applyMove } from '../rules/apply';
import type { Command, Move } from '../rules/commands';
import { openingState, type Setup } from '../rules/setup';
import type { GameState } from '../rules/state';
import { END, learntBetween } from './actions';

/** A stretch of a turn in which the player learnt nothing new, and so could have planned all of it. */
export interface Decision {
  /** How many moves of the log come before it. */
  readonly seq: number;
  readonly state: GameState;
  readonly commands: Command[];
}

export interface TurnPlayed {
  readonly decisions: readonly [Decision, ...Decision[]];
  /** Whether the player was stopped short, by a concession or a ruling. */
  readonly interrupted: boolean;
  readonly after: GameState;
}

/** Splits a game's log into turns, and those at every draw, redraw and sprung snare. Throws if the log is illegal. */
export function turnsPlayed(setup: Setup, moves: readonly Move[]): TurnPlayed[] {
  const turns: TurnPlayed[] = [];
  let state = openingState(setup);
  let decision: Decision = { seq: 0, state, commands: [] };
  let decisions: [Decision, ...Decision[]] = [decision];
  for (const [index, move] of moves.entries()) {
    const outcome = applyMove(state, move);
    if (!outcome.ok) throw new Error(`Move ${index + 1} can't be replayed: ${outcome.refusal.message}`);
    const { command } = move;
    const interrupted = command.type === 'concede' || command.type === 'adjudicate';
    if (!interrupted) decision.commands.push(command.type === 'timeout' ? END : command);
    const next: Decision = { seq: index + 1, state: outcome.state, commands: [] };
    if (outcome.state.result || outcome.state.turn > state.turn) {
      turns.push({ decisions, interrupted, after: outcome.state });
      decisions = [(decision = next)];
    } else if (['redraw', 'discard'].includes(command.type) || learntBetween(state, outcome.state)) {
      decisions.push((decision = next));
    }
    state = outcome.state;
  }
  return turns;
}
