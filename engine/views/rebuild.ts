import { HIDDEN } from '../cards/hidden';
import { resolve } from '../rules/effects';
import type { CardView, MinionView, StepView } from '../rules/faces';
import type { Seat } from '../rules/result';
import {
  createCard,
  withNumbers,
  type Card,
  type GameState,
  type Minion,
  type Player,
  type Step,
} from '../rules/state';
import { addStep, createMinion } from '../rules/steps';
import { rulesetOf } from '../rulesets';
import type { Ruleset } from '../rulesets/ruleset';
import type { View } from './view';

export function cardFromView({ id, card: cardId, finish, attack, defence }: CardView, ruleset: Ruleset): Card {
  return { id, definition: ruleset.card(cardId), finish, attack, defence };
}

function stepFromView(step: StepView, ruleset: Ruleset): Step {
  return step.kind === 'enchantment'
    ? { kind: step.kind, card: createCard(ruleset.card(step.source), step.finish, step.id) }
    : { kind: step.kind, source: step.source, attack: step.attackChange, defence: step.defenceChange };
}

function minionFromView(view: MinionView, seat: Seat, ruleset: Ruleset): Minion {
  const minion = createMinion(withNumbers(cardFromView(view, ruleset), view.base.attack, view.base.defence), seat);
  for (const step of view.steps) addStep(minion, stepFromView(step, ruleset));
  minion.actions = view.actions;
  minion.ward = view.ward;
  return minion;
}

function hiddenCards(length: number): Card[] {
  return Array.from({ length }, () => createCard(HIDDEN));
}

function playerFromView({ players }: View, seat: Seat, ruleset: Ruleset): Player {
  const { life, magic, hand, handSize, deckSize, minions, ritual, graveyard, canRedraw } = players[seat];
  const known = (each: CardView): Card => cardFromView(each, ruleset);
  return {
    seat,
    life,
    magic,
    deck: hiddenCards(deckSize),
    hand: hand?.map(known) ?? Array.from({ length: handSize }, (_, at) => createCard(HIDDEN, 'normal', -1 - at)),
    minions: minions.map((minion) => minionFromView(minion, seat, ruleset)),
    ritual: ritual && {
      kind: 'ritual',
      card: createCard(ruleset.card(ritual.card), ritual.finish, ritual.id),
      seat,
      charges: ritual.charges,
    },
    graveyard: graveyard.map(known),
    redraw: canRedraw ? hiddenCards(handSize + deckSize) : null,
  };
}

/** A playable state. Both decks, and any hand that the view hides, are made of `HIDDEN` cards. */
export function stateFromView(view: View): GameState {
  const ruleset = rulesetOf(view);
  return {
    ruleset,
    resolve,
    options: view.options,
    players: [playerFromView(view, 0, ruleset), playerFromView(view, 1, ruleset)],
    turn: view.turn,
    active: view.active,
    playedThisTurn: view.playedThisTurn,
    nextId: view.nextId,
    result: view.result,
    triggersFired: 0,
    triggersOpen: 0,
    events: null,
    eventLimit: Infinity,
  };
}
