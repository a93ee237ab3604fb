import { On } from '../cards/definition';
import { incomeOn, tollOn } from '../rulesets/ruleset';
import { setActions } from './minions';
import { changeMagic, checkLives, drawCards, finish } from './players';
import { otherSeat, type GameState, type Player } from './state';
import { dispatch } from './triggers';

function takeToll(state: GameState, player: Player): void {
  const toll = tollOn(state.ruleset, state.turn);
  if (toll === 0) return;
  player.life -= toll;
  state.events?.push({ type: 'nightfall', seat: player.seat, change: -toll, life: player.life });
  checkLives(state);
}

export function startTurn(state: GameState): void {
  const player = state.players[state.active];
  state.events?.push({ type: 'turn-started', seat: player.seat, turn: state.turn });
  takeToll(state, player);
  if (state.result) return;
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
  state.playedThisTurn = state.usedPower = false;
  state.commandsThisTurn = 0;
  if (state.ruleset.oneStrike) for (const { minions } of state.players) for (const each of minions) each.barred = false;
  startTurn(state);
}
