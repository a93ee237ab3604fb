import type { CardRef, MinionRef } from './events';
import type { Seat } from './result';
import type { Card, Minion } from './state';

/** Whatever causes an effect: a minion, a ritual, or a card being played. */
export interface Source {
  readonly card: Card;
  readonly seat: Seat;
}

export function refTo({ card, seat }: Source): CardRef {
  return { id: card.id, card: card.definition.id, seat };
}

export function minionRef({ card, seat, attack, defence }: Minion): MinionRef {
  return { id: card.id, card: card.definition.id, seat, attack, defence };
}
