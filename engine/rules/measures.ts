import type { ConditionSpec, Measure } from '../cards/spec';
import { otherSeat, type GameState, type Minion, type Piece, type Source } from './state';
import { isEnchantment } from './steps';

/** A source or target as a minion, if it is one. */
export function asMinion(source: Source | Piece | null): Minion | null {
  return source && 'kind' in source && source.kind === 'minion' ? source : null;
}

export function measure(state: GameState, what: Measure, source: Source): number {
  const player = state.players[source.seat];
  switch (what) {
    case 'magic':
      return player.magic;
    case 'minions':
      return player.minions.length;
    case 'enemy-minions':
      return state.players[otherSeat(source.seat)].minions.length;
    case 'graveyard':
      return player.graveyard.length;
    case 'face-down':
      return player.faceDown.length;
    case 'charges':
      return player.ritual?.charges ?? 0;
    case 'own-enchantments':
      return asMinion(source)?.steps.filter(isEnchantment).length ?? 0;
    case 'buried-attack':
      return player.graveyard.at(-1)?.attack ?? 0;
    case 'deficit': {
      const others = player.minions.filter((minion) => minion !== source).length;
      return Math.max(0, state.players[otherSeat(source.seat)].minions.length - others);
    }
  }
}

export function holds(state: GameState, condition: ConditionSpec | null, source: Source): boolean {
  return !condition || measure(state, condition.measure, source) >= condition.atLeast;
}
