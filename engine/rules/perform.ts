import { On, type Ability } from '../cards/definition';
import { costFor, powerOf } from '../rulesets/schools';
import { cardView, ritualView } from './piece-views';
import type { Command } from './commands';
import { resolve } from './effects';
import { refTo } from './source';
import { asMinion, holds } from './measures';
import { attach, fight, place, setActions, settleEnchantment, welcome } from './minions';
import { changeLife, checkLives, drawCards, pay, removeRitual } from './players';
import {
  createCard,
  findInHand,
  findMinion,
  findPiece,
  findPlayable,
  otherSeat,
  remove,
  withId,
  type Card,
  type GameState,
  type Minion,
  type Piece,
  type Player,
  type Ritual,
  type Source,
} from './state';
import { costOfUsing } from './steps';
import { dispatch } from './triggers';
import { endTurn } from './turns';

function checked<T>(found: T | null | undefined): T {
  if (!found) throw new Error('An illegal command was performed without being checked.');
  return found;
}

function carryOut(state: GameState, ability: Ability, source: Source, target: Piece | null): void {
  if (ability.target && !target) return;
  if (holds(state, ability.condition, source)) resolve(state, ability, source, target);
}

function play(state: GameState, player: Player, card: Card, target: Piece | null): void {
  const { definition } = card;
  const { seat } = player;
  const wasFaceDown = player.faceDown.includes(card);
  if (wasFaceDown) player.faceDown = player.faceDown.filter((each) => each !== card);
  else remove(player.hand, card);
  state.playedThisTurn = true;
  state.events?.push({
    type: 'played',
    ...refTo({ card, seat }),
    played: cardView(card),
    target: target && refTo(target),
    ...(wasFaceDown && { wasFaceDown }),
  });
  pay(state, player, costFor(state.ruleset, player.sorcerer, definition));
  switch (definition.type) {
    case 'minion': {
      const minion = place(state, card, seat, 'hand');
      carryOut(state, definition.play, minion, target);
      return welcome(state, minion);
    }
    case 'spell':
      carryOut(state, definition.play, { card, seat }, target);
      return dispatch(state, On.spell, seat, null);
    case 'enchantment': {
      const host = checked(asMinion(target));
      attach(state, host, card);
      if (host.defence > 0) carryOut(state, definition.play, { card, seat }, host);
      return settleEnchantment(state, host);
    }
    case 'ritual': {
      const ritual: Ritual = { kind: 'ritual', card, seat, charges: definition.charges };
      removeRitual(state, player, 'replaced');
      player.ritual = ritual;
      state.events?.push({ type: 'ritual-placed', ...refTo(ritual), ritual: ritualView(ritual) });
      return;
    }
    case 'snare':
      throw new Error('A snare is set, and never played.');
  }
}

function set(state: GameState, player: Player, card: Card): void {
  remove(player.hand, card);
  player.faceDown = [...player.faceDown, card];
  state.playedThisTurn = true;
  state.events?.push({ type: 'set', seat: player.seat, set: cardView(card) });
  pay(state, player, checked(state.ruleset.snares).setCost);
}

/** A power is not cast, so nothing that waits for a spell hears it. */
function invoke(state: GameState, player: Player, target: Piece | null): void {
  const power = checked(powerOf(state.ruleset, player.sorcerer));
  const source = { card: createCard(power), seat: player.seat };
  state.usedPower = true;
  state.events?.push({ type: 'invoked', ...refTo(source), target: target && refTo(target) });
  pay(state, player, power.cost);
  carryOut(state, power.play, source, target);
}

function attack(state: GameState, attacker: Minion, defender: Minion | null): void {
  setActions(state, attacker, attacker.actions - 1, null);
  state.events?.push({ type: 'attacked', ...refTo(attacker), target: defender && refTo(defender) });
  if (!defender && state.ruleset.oneStrike) attacker.barred = true;
  dispatch(state, defender ? On.attack : On.attack | On.strike, attacker.seat, attacker);
  if (state.result || attacker.presence !== 'present') return;
  if (defender) {
    if (defender.presence === 'present') fight(state, attacker, defender);
  } else if (attacker.attack > 0) {
    changeLife(state, state.players[otherSeat(attacker.seat)], -attacker.attack, attacker);
    checkLives(state);
  }
}

function use(state: GameState, minion: Minion, index: number, target: Piece | null): void {
  const ability = checked(minion.traits.activated[index]);
  setActions(state, minion, minion.actions - 1, null);
  state.events?.push({
    type: 'used',
    ...refTo(minion),
    ability: index,
    text: ability.text,
    target: target && refTo(target),
  });
  pay(state, state.players[minion.seat], costOfUsing(minion, ability));
  carryOut(state, ability, minion, target);
}

function tuck(state: GameState, player: Player, card: Card): void {
  remove(player.hand, card);
  player.deck.unshift(withId(card, 0));
  state.events?.push({ type: 'tucked', seat: player.seat, tucked: cardView(card) });
}

function redraw(state: GameState, player: Player, shuffle: readonly Card[]): void {
  const { seat } = player;
  const deck = shuffle.slice(0, -state.ruleset.openingHand);
  const hand = shuffle
    .slice(-state.ruleset.openingHand)
    .reverse()
    .map((card) => withId(card, state.nextId++));
  player.deck = deck;
  player.hand = hand;
  state.events?.push({ type: 'redrew', seat, hand: hand.map(cardView), handSize: hand.length, deckSize: deck.length });
}

/** The chosen cards go under the deck in the hand's order, the leftmost to be drawn first. */
function swap(state: GameState, player: Player, ids: readonly number[] | undefined): void {
  const { seat } = player;
  const leaving = player.hand.filter(({ id }) => ids?.includes(id) ?? true);
  const deck = [...leaving.map((card) => withId(card, 0)).reverse(), ...player.deck];
  const fresh = deck.splice(deck.length - leaving.length).reverse();
  const hand = [
    ...player.hand.filter((card) => !leaving.includes(card)),
    ...fresh.map((card) => withId(card, state.nextId++)),
  ];
  player.deck = deck;
  player.hand = hand;
  const sizes = { handSize: hand.length, deckSize: deck.length, swapped: leaving.length };
  state.events?.push({ type: 'redrew', seat, hand: hand.map(cardView), ...sizes });
}

function discard(state: GameState, player: Player, card: Card): void {
  remove(player.hand, card);
  state.events?.push({ type: 'discarded', seat: player.seat, discarded: cardView(card) });
}

function pieceAt(state: GameState, id: number | undefined): Piece | null {
  return id === undefined ? null : checked(findPiece(state, id));
}

/**
 * Carries out a legal command in place, and builds no events unless the state is collecting them.
 * This is for searches, which take their commands from `legalCommands`; everyone else wants `apply`.
 */
export function perform(state: GameState, command: Command): void {
  const player = state.players[state.active];
  const secondShuffle = player.redraw;
  player.redraw = null;
  state.commandsThisTurn++;
  switch (command.type) {
    case 'play':
      play(state, player, checked(findPlayable(player, command.card)), pieceAt(state, command.target));
      break;
    case 'set':
      set(state, player, checked(findInHand(player, command.card)));
      break;
    case 'power':
      invoke(state, player, pieceAt(state, command.target));
      break;
    case 'attack':
      attack(state, checked(findMinion(player, command.minion)), asMinion(pieceAt(state, command.target)));
      break;
    case 'use':
      use(state, checked(findMinion(player, command.minion)), command.ability ?? 0, pieceAt(state, command.target));
      break;
    case 'end':
      if (command.tuck !== undefined) tuck(state, player, checked(findInHand(player, command.tuck)));
      endTurn(state);
      break;
    case 'redraw':
      if (state.ruleset.chosenRedraw) swap(state, player, command.cards);
      else redraw(state, player, checked(secondShuffle));
      break;
    case 'draw':
      drawCards(state, player, 1);
      break;
    case 'discard':
      discard(state, player, checked(findInHand(player, command.card)));
  }
  state.triggersFired = 0;
}
