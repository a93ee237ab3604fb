import type { CardId } from '../cards/definition';
import type { CardView, MinionView, RitualView } from './faces';
import type { Result, Seat } from './result';

/** Names a card that everyone can see. */
export interface CardRef {
  id: number;
  card: CardId;
  seat: Seat;
}

/** A minion, with its numbers after the event. */
export interface MinionRef extends CardRef {
  attack: number;
  defence: number;
}

/** What happened, in order, as plain JSON. Numbers are those after the event. `eventsFor` blanks what is secret. */
export type GameEvent =
  | { type: 'turn-started'; seat: Seat; turn: number }
  | { type: 'turn-ended'; seat: Seat }
  | { type: 'timed-out'; seat: Seat }
  | { type: 'game-ended'; result: Result }
  /** The source is null for the turn's magic and for a cost. */
  | { type: 'magic'; seat: Seat; change: number; magic: number; source: CardRef | null }
  | { type: 'life'; seat: Seat; change: number; life: number; source: CardRef }
  | { type: 'nightfall'; seat: Seat; change: number; life: number }
  /** In these four, the cards are null for everyone but their owner. */
  | { type: 'drew'; seat: Seat; drawn: CardView | null }
  | { type: 'tucked'; seat: Seat; tucked: CardView | null }
  | { type: 'set'; seat: Seat; set: CardView | null }
  /** `swapped` counts the cards, where the player chooses them. */
  | { type: 'redrew'; seat: Seat; hand: CardView[] | null; handSize: number; deckSize: number; swapped?: number }
  | { type: 'discarded'; seat: Seat; discarded: CardView }
  | ({ type: 'played'; played: CardView; target: CardRef | null; wasFaceDown?: true } & CardRef)
  | ({ type: 'sprung'; sprung: CardView; target: CardRef | null } & CardRef)
  /** A sorcerer's power is used. It is no card on the table, so its id is 0. */
  | ({ type: 'invoked'; target: CardRef | null } & CardRef)
  | ({ type: 'attacked'; target: CardRef | null } & CardRef)
  | ({ type: 'used'; ability: number; text: string; target: CardRef | null } & CardRef)
  | ({ type: 'triggered'; text: string } & CardRef)
  | ({ type: 'entered'; from: 'hand' | 'summon' | 'graveyard'; minion: MinionView } & MinionRef)
  | ({ type: 'left'; to: 'graveyard' | 'hand'; left: CardView } & CardRef)
  | ({ type: 'damaged'; amount: number; source: CardRef } & MinionRef)
  | ({ type: 'gained'; attackChange: number; defenceChange: number; source: CardRef } & MinionRef)
  | ({ type: 'enchanted' | 'disenchanted'; enchantment: CardView; minion: MinionView } & MinionRef)
  | ({ type: 'warded' | 'ward-broken' } & CardRef)
  /** The source is null when actions are spent, or renewed by a new turn. */
  | ({ type: 'actions'; actions: number; source: CardRef | null } & CardRef)
  | ({ type: 'ritual-placed'; ritual: RitualView } & CardRef)
  | ({ type: 'ritual-left'; cause: 'replaced' | 'destroyed' } & CardRef)
  /** The source is null when the ritual pays for its own trigger. */
  | ({ type: 'charges'; change: number; charges: number; source: CardRef | null } & CardRef)
  /** The top of a graveyard goes to its owner's hand, or out of the game. */
  | ({ type: 'exhumed'; to: 'hand' | 'gone'; exhumed: CardView } & CardRef);
