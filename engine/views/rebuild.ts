import { card, HIDDEN } from '../cards/registry';
import {
  createCard,
  withNumbers,
  type Card,
  type GameState,
  type Minion,
  type Player,
  type Seat,
  type Step,
} from '../rules/state';
import { addStep, createMinion } from '../rules/steps';
import type { CardView, MinionView, StepView, View } from './view';

export function cardFromView({ id, card: cardId, finish, attack, defence }: CardView, rulesVersion: number): Card {
  return { id, definition: card(cardId, rulesVersion), finish, attack, defence };
}

function stepFromView(step: StepView, rulesVersion: number): Step {
  return step.kind === 'enchantment'
    ? { kind: step.kind, card: createCard(card(step.source, rulesVersion), step.finish, step.id) }
    : { kind: step.kind, source: step.source, attack: step.attackChange, defence: step.defenceChange };
}

function minionFromView(view: MinionView, seat: Seat, rulesVersion: number): Minion {
  const minion = createMinion(withNumbers(cardFromView(view, rulesVersion), view.base.attack, view.base.defence), seat);
  for (const step of view.steps) addStep(minion, stepFromView(step, rulesVersion));
  minion.actions = view.actions;
  minion.ward = view.ward;
  return minion;
}

function hiddenCards(length: number): Card[] {
  return Array.from({ length }, () => createCard(HIDDEN));
}

function playerFromView({ players, rulesVersion }: View, seat: Seat): Player {
  const { life, magic, hand, handSize, deckSize, minions, ritual, graveyard, canRedraw } = players[seat];
  const known = (each: CardView): Card => cardFromView(each, rulesVersion);
  return {
    seat,
    life,
    magic,
    deck: hiddenCards(deckSize),
    hand: hand?.map(known) ?? Array.from({ length: handSize }, (_, at) => createCard(HIDDEN, 'normal', -1 - at)),
    minions: minions.map((minion) => minionFromView(minion, seat, rulesVersion)),
    ritual: ritual && {
      kind: 'ritual',
      card: createCard(card(ritual.card, rulesVersion), ritual.finish, ritual.id),
      seat,
      charges: ritual.charges,
    },
    graveyard: graveyard.map(known),
    redraw: canRedraw ? hiddenCards(handSize + deckSize) : null,
  };
}

/** A playable state. Both decks, and any hand that the view hides, are made of `HIDDEN` cards. */
export function stateFromView(view: View): GameState {
  return {
    rulesVersion: view.rulesVersion,
    options: view.options,
    players: [playerFromView(view, 0), playerFromView(view, 1)],
    turn: view.turn,
    active: view.active,
    playedThisTurn: view.playedThisTurn,
    nextId: view.nextId,
    result: view.result,
    triggersFired: 0,
    triggersOpen: 0,
    events: null,
  };
}
