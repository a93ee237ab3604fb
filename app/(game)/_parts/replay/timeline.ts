import type { TableMove } from '@/app/_kit/table';
import { eventsFor, type GameState, openView, type Player, type PlayerView, type Seat, type View } from '@/engine';
import type { Frame } from '@/engine/files';

/** Whose hands are face up. */
export type Hands = 'both' | 'near' | 'none';

/** Each move number at which a turn begins, then the end of the game. */
export function turnStops(frames: Frame[]): number[] {
  const starts = frames.flatMap(({ events }, move) =>
    events.some(({ type }) => type === 'turn-started') ? [move] : [],
  );
  return [...starts, frames.length - 1];
}

export function stopAfter(stops: number[], move: number): number {
  return stops.find((stop) => stop > move) ?? move;
}

export function stopBefore(stops: number[], move: number): number {
  return stops.findLast((stop) => stop < move) ?? move;
}

export function viewOf(state: GameState, hands: Hands, bottom: Seat): View {
  const view = openView(state, 'spectator');
  const side = (seat: Seat): PlayerView =>
    hands === 'both' || (hands === 'near' && seat === bottom)
      ? view.players[seat]
      : { ...view.players[seat], hand: null };
  return { ...view, players: [side(0), side(1)] };
}

/** The log names a drawn card only if that hand is face up. */
export function movesOf(frames: Frame[], hands: Hands, bottom: Seat): TableMove[] {
  const viewer = hands === 'near' ? bottom : 'spectator';
  return frames.map(({ events }, seq) => ({ seq, events: hands === 'both' ? events : eventsFor(events, viewer) }));
}

export type ChartedValue = (player: Player) => number;

export const life: ChartedValue = (player) => Math.max(0, player.life);

/** The attack and defence of all of a player's minions, added up. */
export const strength: ChartedValue = ({ minions }) =>
  minions.reduce((sum, { attack, defence }) => sum + attack + defence, 0);

/** How long autoplay rests on a move at normal speed: longer when more happened in it. */
export function dwellMs({ events }: Frame): number {
  return Math.min(3500, 700 + 220 * events.length);
}
