import type { CardView, Seat } from '@/engine';
import type { TableMove } from '../model/session';

/** The copies that a seat has played or sprung, in the order that they came. One that is played again counts once. */
export function shownBy(moves: readonly TableMove[], seat: Seat): CardView[] {
  const cards = moves
    .flatMap(({ events }) => events)
    .flatMap((event) =>
      event.type === 'played' && event.seat === seat
        ? event.played
        : event.type === 'sprung' && event.seat === seat
          ? event.sprung
          : [],
    );
  return cards.filter(({ id }, at) => cards.findIndex((each) => each.id === id) === at);
}
