import type { Ability, Modifier, Traits } from '../cards/definition';
import type { Seat } from './result';
import { withNumbers, type Card, type Minion, type Step } from './state';

/** A limit of the engine, not of a ruleset: doubling, or "for each", must not run away from what JSON can hold. */
export const NUMBER_CAP = 9999;

export interface Numbers {
  attack: number;
  defence: number;
}

function modified(value: number, { times, plus }: Modifier): number {
  return value * times + plus;
}

/** Moves running totals on by one step. */
export function foldNumbers(totals: Numbers, step: Step): void {
  let { attack, defence } = totals;
  if (step.kind !== 'enchantment') {
    attack += step.attack;
    defence += step.defence;
  } else if (step.card.definition.type === 'enchantment' && step.card.definition.modifiers) {
    attack = modified(attack, step.card.definition.modifiers.attack);
    defence = modified(defence, step.card.definition.modifiers.defence);
  }
  totals.attack = Math.max(0, Math.min(attack, NUMBER_CAP));
  totals.defence = Math.max(-NUMBER_CAP, Math.min(defence, NUMBER_CAP));
}

/** Lays an enchantment's traits over those beneath it. Silence, Haste and Magic Fatigue are all just this. */
function foldTraits(below: Traits, added: Traits): Traits {
  const takesAbilities = below.takesAbilities && added.takesAbilities;
  const activated = added.activated.length > 0 ? added.activated : below.activated;
  const triggers = added.triggers.length > 0 ? [...below.triggers, ...added.triggers] : below.triggers;
  return {
    activated: takesAbilities ? activated : [],
    triggers: takesAbilities ? triggers : [],
    listensTo: takesAbilities ? below.listensTo | added.listensTo : 0,
    guard: takesAbilities && (below.guard || added.guard),
    anchored: takesAbilities && (below.anchored || added.anchored),
    actionsPerTurn: below.actionsPerTurn + added.actionsPerTurn,
    surcharge: below.surcharge + added.surcharge,
    takesAbilities,
  };
}

function fold(minion: Minion, step: Step): void {
  foldNumbers(minion, step);
  if (step.kind === 'enchantment') minion.traits = foldTraits(minion.traits, step.card.definition.traits);
}

export function createMinion(card: Card, seat: Seat): Minion {
  const { definition, attack, defence } = card;
  const { traits } = definition;
  const actions = definition.type === 'minion' && definition.swift ? 1 : 0;
  const ward = definition.type === 'minion' && definition.warded;
  return {
    kind: 'minion',
    card,
    seat,
    steps: [],
    attack,
    defence,
    traits,
    actions,
    ward,
    barred: false,
    presence: 'present',
  };
}

export function addStep(minion: Minion, step: Step): void {
  minion.steps.push(step);
  fold(minion, step);
}

/** Takes out the newest enchantment, and folds what remains from the start. */
export function removeEnchantment(minion: Minion): Card | undefined {
  const newest = minion.steps.findLast(isEnchantment);
  if (!newest) return undefined;
  minion.steps.splice(minion.steps.lastIndexOf(newest), 1);
  minion.attack = minion.card.attack;
  minion.defence = minion.card.defence;
  minion.traits = minion.card.definition.traits;
  for (const step of minion.steps) fold(minion, step);
  return newest.card;
}

export function isEnchantment(step: Step): step is Extract<Step, { kind: 'enchantment' }> {
  return step.kind === 'enchantment';
}

/** The card that a minion becomes off the board: no enchantments, and every lasting change. */
export function withoutEnchantments(minion: Minion): Card {
  const totals = { attack: minion.card.attack, defence: minion.card.defence };
  for (const step of minion.steps) if (step.kind !== 'enchantment') foldNumbers(totals, step);
  return withNumbers(minion.card, totals.attack, totals.defence);
}

export function costOfUsing(minion: Minion, ability: Ability): number {
  return Math.max(0, ability.cost + minion.traits.surcharge);
}
