import { HIDDEN } from '../cards/hidden';
import { cloneState } from '../rules/clone';
import type { Command } from '../rules/commands';
import { legalCommands } from '../rules/legal';
import { perform } from '../rules/perform';
import { type GameState, otherSeat } from '../rules/state';

/** Counts the commands that a search tries. Budgets are in these nodes, not in time, so that a search is repeatable. */
export interface Meter {
  nodes: number;
}

/** A bot ends its turn after this many commands, even if some loop of cards would let it go on for ever. */
export const LONGEST_TURN = 60;

export const END: Command = { type: 'end' };

/** The legal commands that keep the turn going. Of the cards that could be set as a bluff, only the dearest is tried. */
export function actions(state: GameState): Command[] {
  const { hand } = state.players[state.active];
  const isWorthSetting = (id: number): boolean => {
    const others = hand.filter(({ definition }) => definition.type !== 'snare');
    const dearest = others.reduce(
      (best, card) => (card.definition.cost > (best?.definition.cost ?? 0) ? card : best),
      others[0],
    );
    return (id === dearest?.id && dearest.definition !== HIDDEN) || !others.some((card) => card.id === id);
  };
  return legalCommands(state).filter((command) => {
    if (command.type === 'set') return isWorthSetting(command.card);
    return command.type === 'play' || command.type === 'attack' || command.type === 'use' || command.type === 'power';
  });
}

export function after(state: GameState, command: Command, meter: Meter): GameState {
  const next = cloneState(state);
  perform(next, command);
  meter.nodes++;
  return next;
}

/** Whether the active player has been shown new cards between two positions of one turn, by a draw or by a snare. */
export function learntBetween(before: GameState, later: GameState): boolean {
  const [own, other] = [before.active, otherSeat(before.active)];
  return (
    later.players[own].deck.length < before.players[own].deck.length ||
    later.players[other].faceDown.length < before.players[other].faceDown.length
  );
}
