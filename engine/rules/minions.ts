import { On } from '../cards/definition';
import type { MinionView } from './faces';
import { briefMinionView, cardView, minionView } from './piece-views';
import type { Seat } from './result';
import { minionRef, refTo } from './source';
import { remove, type Card, type GameState, type Minion, type Source } from './state';
import { addStep, createMinion, removeEnchantment, withoutEnchantments } from './steps';
import { dispatch } from './triggers';

/** Puts a minion at the right end of its row. Nothing reacts until `welcome`. */
export function place(state: GameState, card: Card, seat: Seat, from: 'hand' | 'summon' | 'graveyard'): Minion {
  const minion = createMinion(card, seat);
  if (state.ruleset.oneStrike) minion.barred = true;
  state.players[seat].minions.push(minion);
  state.events?.push({ type: 'entered', ...minionRef(minion), from, minion: minionView(minion) });
  return minion;
}

/** One that came in with no defence gets its enter triggers first, which may save it. */
export function welcome(state: GameState, minion: Minion): void {
  dispatch(state, On.enter, minion.seat, minion);
  if (minion.defence <= 0) sendAway(state, minion, 'graveyard');
}

/** A minion leaves only once: one that is already on its way is left alone. */
export function sendAway(state: GameState, minion: Minion, to: 'graveyard' | 'hand'): void {
  if (minion.presence !== 'present') return;
  minion.presence = 'leaving';
  leave(state, minion, to);
}

function leave(state: GameState, minion: Minion, destination: 'graveyard' | 'hand'): void {
  dispatch(state, destination === 'graveyard' ? On.leave | On.death : On.leave, minion.seat, minion);
  if (state.result) return;
  const owner = state.players[minion.seat];
  remove(owner.minions, minion);
  minion.presence = 'gone';
  const card = withoutEnchantments(minion);
  const to = destination === 'hand' && owner.hand.length < state.ruleset.handLimit ? 'hand' : 'graveyard';
  (to === 'hand' ? owner.hand : owner.graveyard).push(card);
  state.events?.push({ type: 'left', ...refTo(minion), to, left: cardView(card) });
}

/** Takes the damage off the minion, with no consequences yet. Tells whether any got through. */
function wound(state: GameState, minion: Minion, amount: number, source: Source): boolean {
  if (amount <= 0) return false;
  if (minion.ward) {
    minion.ward = false;
    state.events?.push({ type: 'ward-broken', ...refTo(minion) });
    return false;
  }
  addStep(minion, { kind: 'damage', source: source.card.definition.id, attack: 0, defence: -amount });
  state.events?.push({ type: 'damaged', ...minionRef(minion), amount, source: refTo(source) });
  return true;
}

export function damage(state: GameState, minion: Minion, amount: number, source: Source): void {
  if (!wound(state, minion, amount, source)) return;
  if (minion.defence <= 0) sendAway(state, minion, 'graveyard');
  else dispatch(state, On.wound, minion.seat, minion);
}

/** Both blows land, and both deaths are decided, before anything reacts. The attacker's consequences come first. */
export function fight(state: GameState, attacker: Minion, defender: Minion): void {
  const answer = defender.attack;
  const defenderHurt = wound(state, defender, attacker.attack, attacker);
  const attackerHurt = wound(state, attacker, answer, defender);
  const attackerDies = attacker.defence <= 0;
  const defenderDies = defender.defence <= 0;
  if (attackerDies) attacker.presence = 'leaving';
  if (defenderDies) defender.presence = 'leaving';
  if (attackerDies) leave(state, attacker, 'graveyard');
  else if (attackerHurt) dispatch(state, On.wound, attacker.seat, attacker);
  if (defenderDies) leave(state, defender, 'graveyard');
  else if (defenderHurt) dispatch(state, On.wound, defender.seat, defender);
}

export function gain(state: GameState, minion: Minion, attack: number, defence: number, source: Source): void {
  if (attack === 0 && defence === 0) return;
  addStep(minion, { kind: 'gain', source: source.card.definition.id, attack, defence });
  state.events?.push({
    type: 'gained',
    ...minionRef(minion),
    attackChange: attack,
    defenceChange: defence,
    source: refTo(source),
  });
  if (defence < 0 && minion.defence <= 0) sendAway(state, minion, 'graveyard');
}

export function setActions(state: GameState, minion: Minion, count: number, source: Source | null): void {
  const actions = Math.max(0, count);
  if (actions === minion.actions) return;
  minion.actions = actions;
  state.events?.push({ type: 'actions', ...refTo(minion), actions, source: source && refTo(source) });
}

export function giveWard(state: GameState, minion: Minion): void {
  if (minion.ward) return;
  minion.ward = true;
  state.events?.push({ type: 'warded', ...refTo(minion) });
}

/** A player's card can enchant a hundred times in one command, and each event would repeat all those before. */
function enchantedView({ brief, ruleset }: GameState, minion: Minion): MinionView {
  return brief || ruleset.ownCards.length > 0 ? briefMinionView(minion) : minionView(minion);
}

/** Lays an enchantment on a minion. Nothing reacts until `settleEnchantment`. */
export function attach(state: GameState, minion: Minion, card: Card): void {
  addStep(minion, { kind: 'enchantment', card });
  minion.actions = Math.max(0, minion.actions + card.definition.traits.actionsPerTurn);
  state.events?.push({
    type: 'enchanted',
    ...minionRef(minion),
    enchantment: cardView(card),
    minion: enchantedView(state, minion),
  });
}

export function settleEnchantment(state: GameState, minion: Minion): void {
  if (minion.defence <= 0) sendAway(state, minion, 'graveyard');
  else dispatch(state, On.enchant, minion.seat, minion);
}

export function disenchant(state: GameState, minion: Minion): void {
  const card = removeEnchantment(minion);
  if (!card) return;
  minion.actions = Math.max(0, minion.actions - Math.max(0, card.definition.traits.actionsPerTurn));
  state.events?.push({
    type: 'disenchanted',
    ...minionRef(minion),
    enchantment: cardView(card),
    minion: enchantedView(state, minion),
  });
  if (minion.defence <= 0) sendAway(state, minion, 'graveyard');
}
