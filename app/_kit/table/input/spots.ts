import type { Seat } from '@/engine';

/**
 * A place on the table that a move can start from or be aimed at. Its element carries it as `data-spot`.
 * `field` is the board as a whole, where a move that takes no target is dropped.
 */
export type Spot =
  | `card:${number}`
  | `ability:${number}:${number}`
  | `${'hero' | 'power' | 'face-down' | 'magic' | 'deck' | 'graveyard'}:${Seat}`
  | 'field'
  | 'tuck'
  | 'set'
  | 'end'
  | 'redraw';

export interface Point {
  x: number;
  y: number;
}

export function spotOf(target: EventTarget | null): Spot | null {
  const element = target instanceof Element ? target.closest('[data-spot]') : null;
  // Only this folder writes the attribute, and always from a Spot.
  return (element?.getAttribute('data-spot') ?? null) as Spot | null;
}

/** Whether the spot is a card, a part of one, or a power. */
export const isCard = (spot: Spot): boolean => /^(?:card|ability|power):/.test(spot);

export const numbersIn = (spot: Spot): number[] => spot.split(':').slice(1).map(Number);

export function elementAt(table: Element, spot: Spot): HTMLElement | null {
  return table.querySelector(`[data-spot="${spot}"]`);
}

/** The middle of an element, measured from the table's corner. */
export function centreOf(table: Element, element: Element): Point {
  const { left, top, width, height } = element.getBoundingClientRect();
  return onTable(table, { x: left + width / 2, y: top + height / 2 });
}

export function onTable(table: Element, inWindow: Point): Point {
  const { left, top } = table.getBoundingClientRect();
  return { x: inWindow.x - left, y: inWindow.y - top };
}
