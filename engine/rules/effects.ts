import type { Ability, Effect, Selector, Side } from '../cards/definition';
import { cardView } from './piece-views';
import type { Seat } from './result';
import { refTo } from './source';
import { asMinion, holds, measure } from './measures';
import {
  attach,
  damage,
  disenchant,
  gain,
  giveWard,
  place,
  sendAway,
  setActions,
  settleEnchantment,
  welcome,
} from './minions';
import { changeCharges, changeLife, changeMagic, checkLives, drawCards, removeRitual } from './players';
import {
  createCard,
  otherSeat,
  withNumbers,
  type Card,
  type GameState,
  type Minion,
  type Piece,
  type Player,
  type Source,
} from './state';
import { NUMBER_CAP } from './steps';

export function isOnSide(side: Side, viewpoint: Seat, seat: Seat): boolean {
  return side === 'any' || (side === 'friend') === (seat === viewpoint);
}

/** Carries out an ability that has been checked and paid for. The subject is its target, or what set it off. */
export function resolve(state: GameState, ability: Ability, source: Source, subject: Piece | null): void {
  const bonus = ability.bonus && holds(state, ability.bonus.condition, source) ? ability.bonus : null;
  for (const effect of ability.effects) {
    if (state.result) return;
    const scale = effect.per ? Math.min(measure(state, effect.per, source), NUMBER_CAP) : 1;
    const { scope } = effect.who;
    if (scope === 'player') affectPlayers(state, effect, scale, source);
    else if (scope === 'self') affectMinion(state, effect, scale, source, asMinion(source));
    else if (scope !== 'subject') {
      for (const minion of group(state, effect.who, source)) affectMinion(state, effect, scale, source, minion);
    } else if (subject?.kind !== 'ritual') affectMinion(state, effect, scale, source, subject);
    else if (effect.kind === 'destroy') removeRitual(state, state.players[subject.seat], 'destroyed');
  }
  if (bonus) resolve(state, bonus, source, subject);
}

/** The minions that an effect on many reaches, in APNAP order. It is fixed before the first is reached. */
function group(state: GameState, { scope, side }: Selector, source: Source): Minion[] {
  const minions: Minion[] = [];
  for (const seat of [state.active, otherSeat(state.active)]) {
    if (!isOnSide(side, source.seat, seat)) continue;
    for (const minion of state.players[seat].minions) minions.push(minion);
  }
  if (scope === 'others') return minions.filter((minion) => minion !== source);
  if (scope === 'leftmost') return minions.filter((minion) => minion.presence === 'present').slice(0, 1);
  if (scope === 'neighbours')
    return minions.filter((_, at) => minions[at - 1] === source || minions[at + 1] === source);
  return minions;
}

function conjure(state: GameState, effect: Effect): Card {
  return createCard(state.ruleset.card(effect.card), 'normal', state.nextId++);
}

function affectMinion(state: GameState, effect: Effect, scale: number, source: Source, minion: Minion | null): void {
  if (!minion || minion.presence === 'gone' || state.result) return;
  switch (effect.kind) {
    case 'damage':
      return damage(state, minion, effect.amount * scale, source);
    case 'gain':
      return gain(state, minion, effect.amount * scale, effect.defence * scale, source);
    case 'destroy':
      if (!minion.traits.anchored) sendAway(state, minion, 'graveyard');
      return;
    case 'unsummon':
      if (minion.traits.anchored) return;
      if (state.players[minion.seat].hand.length < state.ruleset.handLimit) sendAway(state, minion, 'hand');
      return;
    case 'enchant':
      attach(state, minion, conjure(state, effect));
      return settleEnchantment(state, minion);
    case 'disenchant':
      return disenchant(state, minion);
    case 'ward':
      return giveWard(state, minion);
    case 'ready':
      return setActions(state, minion, minion.actions + 1, source);
    default:
      throw new Error(`"${effect.kind}" can't affect a minion.`);
  }
}

function affectPlayers(state: GameState, effect: Effect, scale: number, source: Source): void {
  const { side } = effect.who;
  if (side !== 'enemy') affectPlayer(state, effect, scale, source, state.players[source.seat]);
  if (side !== 'friend') affectPlayer(state, effect, scale, source, state.players[otherSeat(source.seat)]);
  checkLives(state);
}

function affectPlayer(state: GameState, effect: Effect, scale: number, source: Source, player: Player): void {
  const amount = effect.amount * scale;
  switch (effect.kind) {
    case 'life':
      return changeLife(state, player, amount, source);
    case 'magic':
      return changeMagic(state, player, amount, source);
    case 'draw':
      return drawCards(state, player, amount);
    case 'charge':
      if (player.ritual) changeCharges(state, player.ritual, amount, source);
      return;
    case 'summon':
      for (let left = Math.min(amount, state.ruleset.rowLimit - player.minions.length); left > 0; left--) {
        if (state.result || player.minions.length >= state.ruleset.rowLimit) return;
        welcome(state, place(state, conjure(state, effect), player.seat, 'summon'));
      }
      return;
    case 'raise': {
      const top = player.minions.length < state.ruleset.rowLimit && player.graveyard.pop();
      if (top) welcome(state, place(state, withNumbers(top, top.attack, effect.defence), player.seat, 'graveyard'));
      return;
    }
    case 'recall': {
      const top = player.hand.length < state.ruleset.handLimit && player.graveyard.pop();
      if (top) exhume(state, player, withNumbers(top, top.attack, effect.defence), 'hand');
      return;
    }
    case 'consume': {
      const top = player.graveyard.pop();
      if (top) exhume(state, player, top, 'gone');
      return;
    }
    default:
      throw new Error(`"${effect.kind}" can't affect a player.`);
  }
}

function exhume(state: GameState, { seat, hand }: Player, top: Card, to: 'hand' | 'gone'): void {
  if (to === 'hand') hand.push(top);
  state.events?.push({ type: 'exhumed', ...refTo({ card: top, seat }), to, exhumed: cardView(top) });
}
