import type { Point } from './spots';

export const SHORTCUTS = [
  { keys: ['1', '–', '5'], does: 'Pick up a card from your hand' },
  { keys: ['6', '–', '0'], does: 'Pick up one of your minions' },
  { keys: ['P'], does: 'Pick up your sorcerer’s power' },
  { keys: ['S'], does: 'Set a card face down' },
  { keys: ['N'], does: 'Go to the next thing that you can use, or the next target' },
  { keys: ['←', '↑', '↓', '→'], does: 'Move around the table, or between targets' },
  { keys: ['Enter'], does: 'Pick up, or confirm the target' },
  { keys: ['Esc'], does: 'Put it down, or skip the animation' },
  { keys: ['E'], does: 'End the turn' },
  { keys: ['L'], does: 'Open the log' },
  { keys: ['M'], does: 'Mute or unmute' },
  { keys: ['?'], does: 'Show these shortcuts' },
];

export const DIRECTIONS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Straying sideways counts this many times as much as going ahead, so that an arrow key keeps to its row. */
const STRAY_COST = 3;

/** The nearest of `places` that lies in a direction from a point. */
export function nearest<Place extends Point>(
  from: Point,
  direction: Point,
  places: readonly Place[],
): Place | undefined {
  return places
    .map((place) => {
      const [x, y] = [place.x - from.x, place.y - from.y];
      const ahead = x * direction.x + y * direction.y;
      const aside = Math.abs(x * direction.y + y * direction.x);
      return { place, ahead, cost: ahead + aside * (direction.x === 0 ? 1 / STRAY_COST : STRAY_COST) };
    })
    .filter(({ ahead }) => ahead > 20)
    .sort((a, b) => a.cost - b.cost)[0]?.place;
}

const NOT_LATIN = /^(?!\p{Script=Latin})[\p{L}\p{M}]+$/u;

/**
 * A key as the shortcuts name it, in lower case, on any layout. The row of digits goes by its place, and so do the
 * letters of other alphabets. Latin letters go by what they type, since AZERTY and Dvorak move them.
 */
export function shortcutKey({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  if (key === '?' || key === '؟') return '?';
  const byPlace = code.startsWith('Digit') || (code.startsWith('Key') && NOT_LATIN.test(key));
  return (byPlace ? code.slice(-1) : key).toLowerCase();
}

/** Whether a key press belongs to something other than the table: the browser, a field, a dialog or a menu. */
export function isForSomethingElse(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return true;
  const owners = 'input, textarea, select, [role=dialog], [role=menu], [role=slider]';
  return event.target instanceof Element && event.target.closest(owners) !== null;
}
