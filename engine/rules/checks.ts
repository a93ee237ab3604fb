import type { Ability, TargetRule } from '../cards/definition';
import { inTruce, type Ruleset } from '../rulesets/ruleset';
import { costFor, powerOf } from '../rulesets/schools';
import type { Command } from './commands';
import { isOnSide } from './effects';
import type { RefusalCode } from './refusals';
import {
  allPieces,
  findInHand,
  findMinion,
  findPiece,
  findPlayable,
  otherSeat,
  type Card,
  type GameState,
  type Minion,
  type Piece,
  type Player,
} from './state';
import { costOfUsing, isEnchantment } from './steps';

// `check` and `legalCommands` are both built from the functions here, so they can't disagree.
// Each gives the reason for a refusal, or null.
type CheckResult = RefusalCode | null;

function fits(state: GameState, rule: TargetRule, piece: Piece): boolean {
  if (!isOnSide(rule.side, state.active, piece.seat)) return false;
  if (piece.kind === 'ritual') return rule.rituals;
  return rule.minions && (rule.maxAttack === null || piece.attack <= rule.maxAttack);
}

function anythingFits(state: GameState, rule: TargetRule): boolean {
  return allPieces(state).some((piece) => fits(state, rule, piece));
}

export function checkCost(state: GameState, cost: number): CheckResult {
  return cost > state.players[state.active].magic && !state.options.testing ? 'not-enough-magic' : null;
}

/** A card that is being played has left the hand by the time that its effect needs room there. */
function hasRoom(state: GameState, owner: Player, fromHand: boolean): boolean {
  return owner.hand.length < state.ruleset.handLimit || (fromHand && owner.seat === state.active);
}

function isAnchored(piece: Piece | null): boolean {
  return piece?.kind === 'minion' && piece.traits.anchored;
}

/** A spell or an activated ability is refused when its first effect is impossible. */
function checkFirstEffect(state: GameState, ability: Ability, target: Piece | null, fromHand: boolean): CheckResult {
  const effect = ability.effects[0];
  const player = state.players[state.active];
  switch (effect?.kind) {
    case 'summon':
      return player.minions.length < state.ruleset.rowLimit ? null : 'row-full';
    case 'raise':
      if (player.graveyard.length === 0) return 'empty-graveyard';
      return player.minions.length < state.ruleset.rowLimit ? null : 'row-full';
    case 'recall':
      if (player.graveyard.length === 0) return 'empty-graveyard';
      return hasRoom(state, player, fromHand) ? null : 'hand-full';
    case 'consume':
      return player.graveyard.length > 0 ? null : 'empty-graveyard';
    case 'charge':
      if (!player.ritual) return 'no-ritual';
      return player.ritual.charges + effect.amount >= 0 ? null : 'not-enough-charges';
    case 'destroy':
      return isAnchored(target) ? 'anchored' : null;
    case 'unsummon':
      if (isAnchored(target)) return 'anchored';
      return hasRoom(state, target ? state.players[target.seat] : player, fromHand) ? null : 'hand-full';
    case 'disenchant':
      return target?.kind === 'minion' && !target.steps.some(isEnchantment) ? 'no-enchantment' : null;
    default:
      return null;
  }
}

function checkTarget(state: GameState, rule: TargetRule | null, target: Piece | null): CheckResult {
  if (!rule) return target ? 'takes-no-target' : null;
  if (!target) return 'needs-target';
  return fits(state, rule, target) ? null : 'wrong-target';
}

export function checkAbility(state: GameState, ability: Ability, target: Piece | null, fromHand: boolean): CheckResult {
  return checkTarget(state, ability.target, target) ?? checkFirstEffect(state, ability, target, fromHand);
}

export function checkPlay(
  state: GameState,
  { definition }: Card,
  target: Piece | null,
  fromHand: boolean,
): CheckResult {
  const rule = definition.play.target;
  if (definition.type === 'snare') return 'must-be-set';
  if (definition.type === 'spell') return checkAbility(state, definition.play, target, fromHand);
  if (definition.type !== 'minion') return checkTarget(state, rule, target);
  if (state.players[state.active].minions.length >= state.ruleset.rowLimit) return 'row-full';
  // A minion whose arrival has nothing to aim at may still be played.
  if (rule && !target && !anythingFits(state, rule)) return null;
  return checkTarget(state, rule, target);
}

export function checkSet(state: GameState): CheckResult {
  const { snares } = state.ruleset;
  if (!snares) return 'no-snares';
  return state.players[state.active].faceDown.length < snares.limit ? checkCost(state, snares.setCost) : 'snares-full';
}

export function checkPower(state: GameState, target: Piece | null): CheckResult {
  const power = powerOf(state.ruleset, state.players[state.active].sorcerer);
  if (!power) return 'no-power';
  return state.usedPower
    ? 'power-used'
    : (checkCost(state, power.cost) ?? checkAbility(state, power.play, target, false));
}

function checkRedraw({ ruleset }: GameState, player: Player, ids: readonly number[] | undefined): CheckResult {
  if (!player.redraw) return 'cannot-redraw';
  if (!ids) return null;
  if (!ruleset.chosenRedraw) return 'whole-redraw';
  return ids.length > 0 && player.hand.filter(({ id }) => ids.includes(id)).length === ids.length
    ? null
    : 'no-such-card';
}

function isGuard(minion: Minion): boolean {
  return minion.traits.guard;
}

export function checkAttack(state: GameState, attacker: Minion, target: Piece | null): CheckResult {
  if (target && (target.kind !== 'minion' || target.seat === state.active)) return 'wrong-target';
  if (!target && inTruce(state.ruleset, state.turn)) return 'truce';
  if (!target && attacker.barred) return 'barred';
  return target?.traits.guard || !state.players[otherSeat(state.active)].minions.some(isGuard) ? null : 'guarded';
}

export function canTuck(state: GameState): boolean {
  return (
    state.options.tuck && !state.playedThisTurn && state.players[state.active].hand.length === state.ruleset.handLimit
  );
}

export function check(state: GameState, command: Command): CheckResult {
  if (state.result) return 'game-over';
  const player = state.players[state.active];
  const target = 'target' in command && command.target !== undefined ? findPiece(state, command.target) : null;
  if (target === undefined) return 'no-such-target';
  switch (command.type) {
    case 'play': {
      const card = findPlayable(player, command.card);
      if (!card) return 'no-such-card';
      const cost = card.definition.type === 'snare' ? 0 : costFor(state.ruleset, player.sorcerer, card.definition);
      return checkCost(state, cost) ?? checkPlay(state, card, target, player.hand.includes(card));
    }
    case 'set':
      return findInHand(player, command.card) ? checkSet(state) : 'no-such-card';
    case 'power':
      return checkPower(state, target);
    case 'attack': {
      const minion = findMinion(player, command.minion);
      if (!minion) return 'no-such-minion';
      return minion.actions > 0 ? checkAttack(state, minion, target) : 'no-actions';
    }
    case 'use': {
      const minion = findMinion(player, command.minion);
      if (!minion) return 'no-such-minion';
      const ability = minion.traits.activated[command.ability ?? 0];
      if (!ability) return minion.traits.takesAbilities ? 'no-such-ability' : 'silenced';
      if (minion.actions === 0) return 'no-actions';
      return checkCost(state, costOfUsing(minion, ability)) ?? checkAbility(state, ability, target, false);
    }
    case 'end':
      if (command.tuck === undefined) return null;
      if (!canTuck(state)) return 'cannot-tuck';
      return findInHand(player, command.tuck) ? null : 'no-such-card';
    case 'redraw':
      return checkRedraw(state, player, command.cards);
    case 'draw':
      return state.options.testing ? null : 'testing-only';
    case 'discard':
      if (!state.options.testing) return 'testing-only';
      return findInHand(player, command.card) ? null : 'no-such-card';
  }
}

/** Only a card from outside the sets springs for nothing. */
export const mayPayForSnare = ({ ownCards }: Ruleset, magic: number): boolean => magic > 0 || ownCards.length > 0;

/** Whether a snare could spring on the active player. */
export function isWatched({ players, active, ruleset }: GameState): boolean {
  const { faceDown, magic } = players[otherSeat(active)];
  return faceDown.length > 0 && mayPayForSnare(ruleset, magic);
}
