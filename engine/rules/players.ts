import { inTruce } from '../rulesets/ruleset';
import { cardView } from './piece-views';
import type { Result } from './result';
import { refTo } from './source';
import { withId, type GameState, type Player, type Ritual, type Source } from './state';

export function finish(state: GameState, result: Result): void {
  if (state.result) return;
  state.result = result;
  state.events?.push({ type: 'game-ended', result });
}

/** Magic never falls below 0. */
export function changeMagic(state: GameState, player: Player, amount: number, source: Source | null): void {
  const magic = Math.max(0, player.magic + amount);
  const change = magic - player.magic;
  if (change === 0) return;
  player.magic = magic;
  state.events?.push({ type: 'magic', seat: player.seat, change, magic, source: source && refTo(source) });
}

/** In testing mode a cost may be more than the player has, and leaves them with 0. */
export function pay(state: GameState, player: Player, cost: number): void {
  if (cost > 0) changeMagic(state, player, -cost, null);
}

/** Follow this with `checkLives`, once everyone whom the same blow hits has been hit. */
export function changeLife(state: GameState, player: Player, change: number, source: Source): void {
  const hostile = change < 0 && source.seat !== player.seat;
  if (change === 0 || (hostile && inTruce(state.ruleset, state.turn))) return;
  player.life += change;
  state.events?.push({ type: 'life', seat: player.seat, change, life: player.life, source: refTo(source) });
}

export function checkLives(state: GameState): void {
  const firstLives = state.players[0].life > 0;
  const secondLives = state.players[1].life > 0;
  if (firstLives && secondLives) return;
  finish(state, { winner: firstLives ? 0 : secondLives ? 1 : null, reason: 'life' });
}

export function drawCards(state: GameState, player: Player, count: number): void {
  for (let left = count; left > 0 && player.hand.length < state.ruleset.handLimit; left--) {
    const top = player.deck.pop();
    if (!top) return;
    const card = withId(top, state.nextId++);
    player.hand.push(card);
    state.events?.push({ type: 'drew', seat: player.seat, drawn: cardView(card) });
  }
}

export function changeCharges(state: GameState, ritual: Ritual, amount: number, source: Source | null): void {
  const charges = Math.max(0, ritual.charges + amount);
  const change = charges - ritual.charges;
  if (change === 0) return;
  ritual.charges = charges;
  state.events?.push({ type: 'charges', ...refTo(ritual), change, charges, source: source && refTo(source) });
}

export function removeRitual(state: GameState, player: Player, cause: 'replaced' | 'destroyed'): void {
  if (player.ritual) state.events?.push({ type: 'ritual-left', ...refTo(player.ritual), cause });
  player.ritual = null;
}
