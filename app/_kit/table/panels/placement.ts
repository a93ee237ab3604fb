import type { Point } from '../input/spots';

type Box = Pick<DOMRect, 'left' | 'top' | 'width' | 'height'>;

const GAP = 18;
const MARGIN = 8;

/** Where a panel goes, from the table's corner: beside its anchor if it may and there is room, or else above or below it. */
export function besideOf(anchor: Box, panel: Box, table: Box, sideways: boolean): Point {
  const [left, top] = [anchor.left - table.left, anchor.top - table.top];
  const within = (at: number, size: number, room: number): number =>
    Math.max(MARGIN, Math.min(at, room - size - MARGIN));
  const beside = !sideways
    ? undefined
    : [left + anchor.width + GAP, left - GAP - panel.width].find((x) => x === within(x, panel.width, table.width));
  const level = top + (anchor.height - panel.height) / 2;
  const clear = top > table.height / 2 ? top - GAP - panel.height : top + anchor.height + GAP;
  return {
    x: beside ?? within(left + (anchor.width - panel.width) / 2, panel.width, table.width),
    y: within(beside === undefined ? clear : level, panel.height, table.height),
  };
}
