import { cloneState } from '../rules/clone';
import type { Command } from '../rules/commands';
import { legalCommands } from '../rules/legal';
import { perform } from '../rules/perform';
import type { GameState } from '../rules/state';

/** Counts the commands that a search tries. Budgets are in these nodes, not in time, so that a search is repeatable. */
export interface Meter {
  nodes: number;
}

/** A bot ends its turn after this many commands, even if some loop of cards would let it go on for ever. */
export const LONGEST_TURN = 60;

export const END: Command = { type: 'end' };

/** The legal commands that keep the turn going: plays, attacks and abilities. */
export function actions(state: GameState): Command[] {
  return legalCommands(state).filter(({ type }) => type === 'play' || type === 'attack' || type === 'use');
}

export function after(state: GameState, command: Command, meter: Meter): GameState {
  const next = cloneState(state);
  perform(next, command);
  meter.nodes++;
  return next;
}

/** Whether the active player has been shown new cards between two positions of one turn. */
export function drewBetween(before: GameState, later: GameState): boolean {
  return later.players[before.active].deck.length < before.players[before.active].deck.length;
}
