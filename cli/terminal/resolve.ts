import { type CardView, type Command, type MinionView, otherSeat, type Seat, type View } from '@/engine';
import { type Instruction, type BoardSlot, Refused } from './instruction';

type MoveInstruction = Exclude<Instruction, { type: 'inspect' | 'hand' | 'board' | 'help' | 'quit' }>;

/** Turns the positions that a player typed into the engine's ids. The rules themselves are the engine's to check. */
export function resolve(action: MoveInstruction, view: View): Command {
  const own = (position: number): number => minionAt(view, view.active, position).id;
  const aim = (place: BoardSlot | undefined): number | undefined => place && pieceAt(view, place);
  switch (action.type) {
    case 'play':
      return { type: 'play', card: cardAt(view, action.position).id, target: aim(action.target) };
    case 'use':
      return { type: 'use', minion: own(action.position), ability: action.ability, target: aim(action.target) };
    case 'attack': {
      const place = action.defender === undefined ? undefined : { seat: otherSeat(view.active), slot: action.defender };
      return { type: 'attack', minion: own(action.position), target: aim(place) };
    }
    case 'discard':
      return { type: 'discard', card: cardAt(view, action.position).id };
    case 'end':
    case 'draw':
      return { type: action.type };
  }
}

function cardAt(view: View, position: number): CardView {
  const hand = view.players[view.active].hand ?? [];
  const found = hand[position - 1];
  if (!found) throw new Refused(`There is no card ${position}: your hand holds ${hand.length || 'none'}.`);
  return found;
}

export function minionAt(view: View, seat: Seat, position: number): MinionView {
  const { minions } = view.players[seat];
  const found = minions[position - 1];
  const owner = seat === view.active ? 'you have' : 'your opponent has';
  if (!found) throw new Refused(`There is no minion ${position}: ${owner} ${minions.length || 'none'}.`);
  return found;
}

function pieceAt(view: View, { seat, slot }: BoardSlot): number {
  if (slot !== 'ritual') return minionAt(view, seat, slot).id;
  const { ritual } = view.players[seat];
  if (!ritual) throw new Refused(`Player ${seat + 1} has no ritual.`);
  return ritual.id;
}
