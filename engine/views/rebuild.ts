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
  minion.barred = view.barred;
  return minion;
}

function hiddenCards(length: number): Card[] {
  return Array.from({ length }, () => createCard(HIDDEN));
}

function playerFromView({ players }: View, seat: Seat, ruleset: Ruleset): Player {
  const { sorcerer, life, magic, hand, handSize, deckSize, minions, ritual, graveyard, canRedraw } = players[seat];
  const { faceDown, faceDownCount } = players[seat];
  const known = (each: CardView): Card => cardFromView(each, ruleset);
  const unseen = (length: number, before: number): Card[] =>
    Array.from({ length }, (_, at) => createCard(HIDDEN, 'normal', -1 - before - at));
  return {
    seat,
    sorcerer,
    life,
    magic,
    deck: hiddenCards(deckSize),
    hand: hand?.map(known) ?? unseen(handSize, 0),
    minions: minions.map((minion) => minionFromView(minion, seat, ruleset)),
    ritual: ritual && {
      kind: 'ritual',
      card: createCard(ruleset.card(ritual.card), ritual.finish, ritual.id),
      seat,
      charges: ritual.charges,
    },
    faceDown: faceDown?.map(known) ?? unseen(faceDownCount, handSize),
    graveyard: graveyard.map(known),
    redraw: canRedraw ? hiddenCards(handSize + deckSize) : null,
  };
}

/** A playable state. Both decks, and whatever else the view hides, are made of `HIDDEN` cards. */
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
    usedPower: view.usedPower,
    commandsThisTurn: view.commandsThisTurn,
    nextId: view.nextId,
    result: view.result,
    triggersFired: 0,
    triggersOpen: 0,
    events: null,
    eventLimit: Infinity,
  };
}
