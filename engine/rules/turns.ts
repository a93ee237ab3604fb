import { On } from '../cards/definition';
import { incomeOn } from '../rulesets/ruleset';
import { setActions } from './minions';
import { changeMagic, drawCards, finish } from './players';
import { otherSeat, type GameState } from './state';
import { dispatch } from './triggers';

export function startTurn(state: GameState): void {
  const player = state.players[state.active];
  state.events?.push({ type: 'turn-started', seat: player.seat, turn: state.turn });
  changeMagic(state, player, incomeOn(state.ruleset, state.turn), null);
  drawCards(state, player, 1);
  for (const minion of player.minions) setActions(state, minion, minion.traits.actionsPerTurn, null);
  dispatch(state, On['turn-start'], player.seat, null);
}

export function endTurn(state: GameState): void {
  dispatch(state, On['turn-end'], state.active, null);
  if (state.result) return;
  state.events?.push({ type: 'turn-ended', seat: state.active });
  if (state.turn === state.options.turnLimit) return finish(state, { winner: null, reason: 'turn-limit' });
  state.turn++;
  state.active = otherSeat(state.active);
  state.playedThisTurn = false;
  startTurn(state);
}
