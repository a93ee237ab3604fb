import type { Ability, CardDefinition, CardId, Finish, School, Traits } from '../cards/definition';
import type { Ruleset } from '../rulesets/ruleset';
import type { GameEvent } from './events';
import type { Result, Seat } from './result';

export interface Options {
  /** Extra starting magic for the second seat. */
  readonly secondSeatMagic: number;
  readonly redraw: boolean;
  readonly tuck: boolean;
  /** The game is a draw when this turn ends. */
  readonly turnLimit: number | null;
  /** No shuffle, `draw` and `discard` work, and nothing is too expensive. */
  readonly testing: boolean;
}

/** One card in a game. It is immutable, so clones share it; a minion that leaves play becomes a new one. */
export interface Card {
  /** Given out when the card is drawn or created, so it says nothing about the card. 0 while in a deck. */
  readonly id: number;
  readonly definition: CardDefinition;
  readonly finish: Finish;
  /** A minion's printed numbers with the lasting changes of its earlier visits to the board; otherwise 0. */
  readonly attack: number;
  readonly defence: number;
}

/** One thing that has happened to a minion on the board: an enchantment, or a lasting change. */
export type Step =
  | { readonly kind: 'enchantment'; readonly card: Card }
  | { readonly kind: 'damage' | 'gain'; readonly source: CardId; readonly attack: number; readonly defence: number };

export interface Minion {
  readonly kind: 'minion';
  readonly card: Card;
  readonly seat: Seat;
  /** Oldest first. */
  readonly steps: Step[];
  /** These three cache the fold of `steps` over `card`. */
  attack: number;
  defence: number;
  traits: Traits;
  actions: number;
  ward: boolean;
  /** Whether it may attack only minions for the rest of this turn, under `oneStrike`. */
  barred: boolean;
  /** A leaving minion is still on the board and still reacts, but nothing can save it or send it elsewhere. */
  presence: 'present' | 'leaving' | 'gone';
}

export interface Ritual {
  readonly kind: 'ritual';
  readonly card: Card;
  readonly seat: Seat;
  charges: number;
}

/** Whatever causes an effect: a minion, a ritual, a snare, a power, or a card being played. */
export interface Source {
  readonly card: Card;
  readonly seat: Seat;
}

/** A card on the board. */
export type Piece = Minion | Ritual;

export interface Player {
  readonly seat: Seat;
  readonly sorcerer: School | null;
  life: number;
  magic: number;
  /** The top card is last, here and in the graveyard. */
  deck: Card[];
  hand: Card[];
  minions: Minion[];
  ritual: Ritual | null;
  /** The cards set face down, oldest first. Any card may lie here, and only a snare springs. */
  faceDown: readonly Card[];
  graveyard: Card[];
  /** Null once the player may no longer redraw. Until then the second shuffle, which is empty under `chosenRedraw`. */
  redraw: readonly Card[] | null;
}

export interface GameState {
  readonly ruleset: Ruleset;
  /** Effects set off triggers, and triggers have effects. The dispatcher finds them here, so that imports run one way. */
  readonly resolve: (state: GameState, ability: Ability, source: Source, subject: Piece | null) => void;
  readonly options: Options;
  readonly players: readonly [Player, Player];
  /** Counts from 1, and each player's turn counts. */
  turn: number;
  active: Seat;
  playedThisTurn: boolean;
  usedPower: boolean;
  commandsThisTurn: number;
  nextId: number;
  result: Result | null;
  /** Triggers set off by the command in progress, and how many are still resolving. Both are 0 between commands. */
  triggersFired: number;
  triggersOpen: number;
  /** Collects the events of the command in progress. Null between commands, and in a search, which builds none. */
  events: GameEvent[] | null;
  /** Past this many events, the command in progress sets off no more triggers. Infinite between commands. */
  eventLimit: number;
  /** Set while `chronicle` runs: a minion in an event then comes as `briefMinionView` gives it. */
  brief?: true;
}

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

export function createCard(definition: CardDefinition, finish: Finish = 'normal', id = 0): Card {
  return definition.type === 'minion'
    ? { id, definition, finish, attack: definition.attack, defence: definition.defence }
    : { id, definition, finish, attack: 0, defence: 0 };
}

export function withNumbers({ id, definition, finish }: Card, attack: number, defence: number): Card {
  return { id, definition, finish, attack, defence };
}

export function withId({ definition, finish, attack, defence }: Card, id: number): Card {
  return { id, definition, finish, attack, defence };
}

export function findMinion(player: Player, id: number): Minion | undefined {
  return player.minions.find((minion) => minion.card.id === id);
}

export function findInHand(player: Player, id: number): Card | undefined {
  return player.hand.find((card) => card.id === id);
}

/** A card is played from the hand, or from where it lies face down. */
export function findPlayable(player: Player, id: number): Card | undefined {
  return findInHand(player, id) ?? player.faceDown.find((card) => card.id === id);
}

/** The active player's minions and ritual, then the other player's. */
export function allPieces(state: GameState): Piece[] {
  const active = state.players[state.active];
  const other = state.players[otherSeat(state.active)];
  const pieces: Piece[] = [];
  for (const minion of active.minions) pieces.push(minion);
  if (active.ritual) pieces.push(active.ritual);
  for (const minion of other.minions) pieces.push(minion);
  if (other.ritual) pieces.push(other.ritual);
  return pieces;
}

export function findPiece(state: GameState, id: number): Piece | undefined {
  for (const player of state.players) {
    const piece = player.ritual?.card.id === id ? player.ritual : findMinion(player, id);
    if (piece) return piece;
  }
  return undefined;
}

/** Like `splice`, without building an array of what was taken out. */
export function remove<T>(items: T[], item: T): void {
  let kept = 0;
  for (const each of items) if (each !== item) items[kept++] = each;
  if (kept < items.length) items.pop();
}
