import { canTuck } from '../rules/checks';
import type { Command } from '../rules/commands';
import { perform } from '../rules/perform';
import type { Random } from '../rules/random';
import type { GameState } from '../rules/state';
import { actions, after, END, LONGEST_TURN, type Meter } from './actions';
import { evaluate } from './evaluation';
import type { Weights } from './learned';

/** The chance, before each command, that the novice overlooks whatever it could still do. */
const NOVICE_LAPSE = 0.12;

/** The card that has been stuck in the hand for longest goes, if one may. */
function ending(state: GameState): Command {
  const oldest = state.players[state.active].hand[0];
  return oldest && canTuck(state) ? { type: 'end', tuck: oldest.id } : END;
}

function wantsRedraw(state: GameState): boolean {
  const { redraw, hand, magic } = state.players[state.active];
  return redraw !== null && !hand.some(({ definition }) => definition.type === 'minion' && definition.cost <= magic);
}

function bestAction(state: GameState, acting: boolean, meter: Meter, weights?: Weights): Command | undefined {
  let best: Command | undefined;
  let bestScore = evaluate(state, state.active, acting, weights);
  for (const command of actions(state)) {
    const score = evaluate(after(state, command, meter), state.active, acting, weights);
    if (score <= bestScore) continue;
    best = command;
    bestScore = score;
  }
  return best;
}

/** The command after which the position looks best. Unspent actions count for something until they are all that is left. */
export function greedyCommand(state: GameState, meter: Meter, weights?: Weights): Command {
  if (wantsRedraw(state)) return { type: 'redraw' };
  const best = bestAction(state, true, meter, weights);
  if (best) return best;
  const unspent = state.players[state.active].minions.some(({ actions, attack }) => actions > 0 && attack > 0);
  return (unspent && bestAction(state, false, meter, weights)) || ending(state);
}

/** Any command that does some good: its mistakes are a beginner's, never self-harm. */
export function noviceCommand(state: GameState, meter: Meter, random: Random): Command {
  if (random() < NOVICE_LAPSE) return ending(state);
  const now = evaluate(state, state.active, false);
  const useful = actions(state).filter((command) => evaluate(after(state, command, meter), state.active, false) > now);
  return useful[Math.floor(random() * useful.length)] ?? ending(state);
}

/** Plays out the active player's turn in place. */
export function playGreedyTurn(state: GameState, meter: Meter, weights?: Weights): void {
  const { turn } = state;
  for (let played = 0; state.turn === turn && !state.result; played++) {
    perform(state, played < LONGEST_TURN ? greedyCommand(state, meter, weights) : END);
    meter.nodes++;
  }
}
