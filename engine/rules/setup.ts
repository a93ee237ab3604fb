import type { CardId, Finish, School } from '../cards/definition';
import { nameRules, type RulesNamed, rulesetOf } from '../rulesets';
import type { Ruleset } from '../rulesets/ruleset';
import { usualSorcerer } from '../rulesets/schools';
import { resolve } from './effects';
import type { GameEvent } from './events';
import { drawCards } from './players';
import { arrange, type Position } from './position';
import { shuffled, type Random } from './random';
import type { Seat } from './result';
import { createCard, type Card, type GameState, type Options, type Player } from './state';
import { startTurn } from './turns';

export interface Copy {
  readonly card: CardId;
  readonly finish: Finish;
}

/** One player's shuffled deck, top first, and the second shuffle that a redraw of versions 1 and 2 swaps it for. */
export interface Deal {
  /** Without one, the player has no power, and pays printed costs. */
  readonly sorcerer?: School;
  readonly cards: readonly Copy[];
  readonly redraw?: readonly Copy[];
}

/** With its moves, this decides a whole game. */
export interface Setup extends RulesNamed {
  readonly options: Options;
  readonly decks: readonly [Deal, Deal];
  /** Where a lesson, a puzzle or an encounter begins. `deal` never gives one. */
  readonly position?: Position;
}

export const CLASSIC_OPTIONS: Options = {
  secondSeatMagic: 0,
  redraw: false,
  tuck: false,
  turnLimit: null,
  testing: false,
};
export const TESTING_OPTIONS: Options = { ...CLASSIC_OPTIONS, testing: true };

export function onlineOptions({ secondSeatMagic }: Ruleset): Options {
  return { secondSeatMagic, redraw: true, tuck: true, turnLimit: 80, testing: false };
}

/** A deck list as copies with the normal finish. */
export function plainCopies(cards: readonly CardId[]): Copy[] {
  return cards.map((id) => ({ card: id, finish: 'normal' }));
}

/** Shuffles both decks, except in testing mode. Where the rules have schools, a deck that is not `named` one gets its usual sorcerer. */
export function deal(
  ruleset: Ruleset,
  decks: readonly [readonly Copy[], readonly Copy[]],
  options: Options,
  random: Random,
  named: readonly (School | null | undefined)[] = [],
): Setup {
  const order = (deck: readonly Copy[]): Copy[] => (options.testing ? [...deck] : shuffled(deck, random));
  const idsOf = (seat: Seat): CardId[] => decks[seat].map(({ card }) => card);
  const dealOne = (seat: Seat): Deal => ({
    ...(ruleset.schools && { sorcerer: named[seat] ?? usualSorcerer(ruleset, idsOf(seat)) }),
    cards: order(decks[seat]),
    ...(options.redraw && !ruleset.chosenRedraw && { redraw: order(decks[seat]) }),
  });
  return { options, decks: [dealOne(0), dealOne(1)], ...nameRules(ruleset) };
}

function seatPlayer(ruleset: Ruleset, { options, decks }: Setup, seat: Seat): Player {
  const stack = (copies: readonly Copy[]): Card[] =>
    copies.map((copy) => createCard(ruleset.card(copy.card), copy.finish)).reverse();
  const { sorcerer, cards } = decks[seat];
  const redraw = ruleset.chosenRedraw ? [] : decks[seat].redraw;
  return {
    seat,
    sorcerer: (ruleset.schools && sorcerer) ?? null,
    life: ruleset.life,
    magic: ruleset.startingMagic + (seat === 1 ? options.secondSeatMagic : 0),
    deck: stack(cards),
    hand: [],
    minions: [],
    ritual: null,
    faceDown: [],
    graveyard: [],
    redraw: options.redraw && redraw ? stack(redraw) : null,
  };
}

/** The position at the first command, reached without building events unless a list is given for them. */
export function openingState(setup: Setup, events: GameEvent[] | null = null): GameState {
  const { options, position } = setup;
  const ruleset = rulesetOf(setup);
  const turn = position?.turn ?? 1;
  const state: GameState = {
    ruleset,
    resolve,
    options,
    players: [seatPlayer(ruleset, setup, 0), seatPlayer(ruleset, setup, 1)],
    turn,
    active: turn % 2 === 1 ? 0 : 1,
    playedThisTurn: false,
    usedPower: false,
    commandsThisTurn: 0,
    nextId: 1,
    result: null,
    triggersFired: 0,
    triggersOpen: 0,
    events,
    eventLimit: Infinity,
  };
  for (const player of state.players) {
    const side = position?.players[player.seat];
    if (side) arrange(state, player, side);
    if (!side?.hand) drawCards(state, player, ruleset.openingHand);
  }
  startTurn(state);
  state.events = null;
  return state;
}

/** Deals the opening hands and starts the first turn. Throws on an unknown card or version, or an impossible position. */
export function startGame(setup: Setup): { state: GameState; events: GameEvent[] } {
  const events: GameEvent[] = [];
  return { state: openingState(setup, events), events };
}
