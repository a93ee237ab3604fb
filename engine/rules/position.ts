import type { CardId, CardType } from '../cards/definition';
import type { Seat } from './result';
import { type Card, createCard, type GameState, type Minion, type Player } from './state';
import { addStep, createMinion } from './steps';

interface PlacedMinion {
  readonly card: CardId;
  /** Its enchantments and lasting changes, oldest first. */
  readonly steps?: readonly (CardId | { readonly attack: number; readonly defence: number })[];
  readonly ward?: boolean;
}

/** Whatever is left out is as in any game. A hand that is given takes the place of the opening draw. */
export interface SidePosition {
  readonly life?: number;
  readonly magic?: number;
  readonly hand?: readonly CardId[];
  readonly minions?: readonly PlacedMinion[];
  readonly ritual?: { readonly card: CardId; readonly charges?: number };
  readonly faceDown?: readonly CardId[];
  /** The top card is last. */
  readonly graveyard?: readonly CardId[];
}

/** The table just before `turn` starts, with its magic, its draw and its triggers. Odd turns are the first seat's. */
export interface Position {
  readonly turn?: number;
  readonly players: readonly [SidePosition, SidePosition];
}

function impossible(why: string): never {
  throw new Error(`The starting position is impossible: ${why}.`);
}

function make(state: GameState, id: CardId, type?: CardType): Card {
  const definition = state.ruleset.card(id);
  if (type && definition.type !== type) impossible(`${definition.name} is no ${type}`);
  return createCard(definition, 'normal', state.nextId++);
}

function makeMinion(state: GameState, seat: Seat, { card, steps = [], ward }: PlacedMinion): Minion {
  const minion = createMinion(make(state, card, 'minion'), seat);
  for (const step of steps) {
    if (typeof step === 'string') addStep(minion, { kind: 'enchantment', card: make(state, step, 'enchantment') });
    else addStep(minion, { kind: step.attack === 0 && step.defence < 0 ? 'damage' : 'gain', source: card, ...step });
  }
  if (minion.defence <= 0) impossible(`${minion.card.definition.name} has no defence`);
  minion.ward = ward ?? minion.ward;
  return minion;
}

/** Lays out one side. Nothing reacts to it. */
export function arrange(state: GameState, player: Player, side: SidePosition): void {
  const { hand = [], minions = [], faceDown = [], graveyard = [], ritual } = side;
  if (hand.length > state.ruleset.handLimit) impossible('a hand is too large');
  if (minions.length > state.ruleset.rowLimit) impossible('a row is too long');
  if (faceDown.length > (state.ruleset.snares?.limit ?? 0)) impossible('too many cards lie face down');
  player.life = side.life ?? player.life;
  player.magic = side.magic ?? player.magic;
  player.hand = hand.map((id) => make(state, id));
  player.minions = minions.map((minion) => makeMinion(state, player.seat, minion));
  player.faceDown = faceDown.map((id) => make(state, id));
  player.graveyard = graveyard.map((id) => make(state, id, 'minion'));
  if (!ritual) return;
  const card = make(state, ritual.card, 'ritual');
  const charges = ritual.charges ?? (card.definition.type === 'ritual' ? card.definition.charges : 0);
  player.ritual = { kind: 'ritual', card, seat: player.seat, charges };
}
