import type { CardId, Finish } from '../cards/definition';
import { card } from '../cards/registry';
import { RULES_VERSION } from '../cards/versions';
import type { GameEvent } from './events';
import { drawCards } from './players';
import { shuffled, type Random } from './random';
import {
  createCard,
  HAND_LIMIT,
  STARTING_LIFE,
  STARTING_MAGIC,
  type Card,
  type GameState,
  type Options,
  type Player,
  type Seat,
} from './state';
import { startTurn } from './turns';

export interface Copy {
  readonly card: CardId;
  readonly finish: Finish;
}

/** One player's shuffled deck, top first, and the second shuffle that a redraw swaps it for. */
export interface Deal {
  readonly cards: readonly Copy[];
  readonly redraw?: readonly Copy[];
}

/** With its moves, this decides a whole game. */
export interface Setup {
  readonly rulesVersion: number;
  readonly options: Options;
  readonly decks: readonly [Deal, Deal];
}

export const CLASSIC_OPTIONS: Options = {
  secondSeatMagic: 0,
  redraw: false,
  tuck: false,
  turnLimit: null,
  testing: false,
};
export const ONLINE_OPTIONS: Options = { secondSeatMagic: 1, redraw: true, tuck: true, turnLimit: 80, testing: false };
export const TESTING_OPTIONS: Options = { ...CLASSIC_OPTIONS, testing: true };

/** A deck list as copies with the normal finish. */
export function plainCopies(cards: readonly CardId[]): Copy[] {
  return cards.map((id) => ({ card: id, finish: 'normal' }));
}

/** Shuffles both decks, except in testing mode. */
export function deal(decks: readonly [readonly Copy[], readonly Copy[]], options: Options, random: Random): Setup {
  const order = (deck: readonly Copy[]): Copy[] => (options.testing ? [...deck] : shuffled(deck, random));
  const dealOne = (deck: readonly Copy[]): Deal =>
    options.redraw ? { cards: order(deck), redraw: order(deck) } : { cards: order(deck) };
  return { rulesVersion: RULES_VERSION, options, decks: [dealOne(decks[0]), dealOne(decks[1])] };
}

function seatPlayer({ rulesVersion, options, decks }: Setup, seat: Seat): Player {
  const stack = (copies: readonly Copy[]): Card[] =>
    copies.map((copy) => createCard(card(copy.card, rulesVersion), copy.finish)).reverse();
  const { cards, redraw } = decks[seat];
  return {
    seat,
    life: STARTING_LIFE,
    magic: STARTING_MAGIC + (seat === 1 ? options.secondSeatMagic : 0),
    deck: stack(cards),
    hand: [],
    minions: [],
    ritual: null,
    graveyard: [],
    redraw: options.redraw && redraw ? stack(redraw) : null,
  };
}

/** The position at the first command, reached without building events unless a list is given for them. */
export function openingState(setup: Setup, events: GameEvent[] | null = null): GameState {
  const { rulesVersion, options } = setup;
  if (!Number.isInteger(rulesVersion) || rulesVersion < 1 || rulesVersion > RULES_VERSION) {
    throw new Error(
      `This game uses version ${rulesVersion} of the rules, and the newest known here is ${RULES_VERSION}.`,
    );
  }
  const state: GameState = {
    rulesVersion,
    options,
    players: [seatPlayer(setup, 0), seatPlayer(setup, 1)],
    turn: 1,
    active: 0,
    playedThisTurn: false,
    nextId: 1,
    result: null,
    triggersFired: 0,
    triggersOpen: 0,
    events,
  };
  for (const player of state.players) drawCards(state, player, HAND_LIMIT);
  startTurn(state);
  state.events = null;
  return state;
}

/** Deals the opening hands and starts the first turn. Throws on an unknown card or version of the rules. */
export function startGame(setup: Setup): { state: GameState; events: GameEvent[] } {
  const events: GameEvent[] = [];
  return { state: openingState(setup, events), events };
}
