import type { CardRef, MinionRef } from './events';
import type { Minion, Source } from './state';

export function refTo({ card, seat }: Source): CardRef {
  return { id: card.id, card: card.definition.id, seat };
}

export function minionRef({ card, seat, attack, defence }: Minion): MinionRef {
  return { id: card.id, card: card.definition.id, seat, attack, defence };
}
