import { type RefObject, useEffect, useEffectEvent, useRef } from 'react';
import { DIRECTIONS, isForSomethingElse, nearest, shortcutKey } from './keys';
import { centreOf, type Point, type Spot } from './spots';

/** The keyboard sets a card by choosing the empty place first. */
const TARGETS = ':is([data-state=target], [data-state=aimed]):not([data-spot=set]), .field';
const SOURCES = '[data-state=ready]';

interface Keyboard {
  /** Onlookers keep the arrow keys for other things, such as stepping through a replay. */
  playing: boolean;
  /** Whether a move is waiting to learn if it springs a snare. Nothing can take the focus meanwhile. */
  held: boolean;
  selected: Spot | null;
  /** Keys and what they do, besides moving the focus. */
  actions: Partial<Record<string, () => void>>;
}

/** Shortcuts, and a focus that follows the move being made. */
export function useKeyboard(
  table: RefObject<HTMLElement | null>,
  { playing, held, selected, actions }: Keyboard,
): void {
  const inUse = useRef(false);

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    inUse.current = true;
    const root = table.current;
    if (!root || isForSomethingElse(event)) return;
    const key = shortcutKey(event);
    const direction = DIRECTIONS[event.key];
    if (playing && direction) focusTowards(root, selected ? TARGETS : 'button[data-spot]', direction);
    else if (playing && key === 'n') focusNext(root, selected ? TARGETS : SOURCES);
    else if (!actions[key]) return;
    else if (!event.repeat) actions[key]();
    event.preventDefault();
  });

  useEffect(() => {
    const listening = new AbortController();
    window.addEventListener('keydown', (event) => onKey(event), listening);
    window.addEventListener('pointerdown', () => (inUse.current = false), listening);
    return () => listening.abort();
  }, []);

  useEffect(() => {
    if (!inUse.current || !table.current || !playing) return;
    // The focus never moves to "End turn" by itself: one Enter too many would give the turn away.
    (table.current.querySelector<HTMLElement>(selected ? TARGETS : SOURCES) ?? table.current).focus();
  }, [table, selected, playing, held]);
}

function focusNext(table: HTMLElement, selector: string): void {
  const all = [...table.querySelectorAll<HTMLElement>(selector)];
  all[(all.findIndex((element) => element === document.activeElement) + 1) % all.length]?.focus();
}

function focusTowards(table: HTMLElement, selector: string, direction: Point): void {
  const focused = document.activeElement;
  if (!focused?.matches('[data-spot]')) return focusNext(table, selector);
  const places = [...table.querySelectorAll<HTMLElement>(selector)].map((element) => ({
    element,
    ...centreOf(table, element),
  }));
  nearest(centreOf(table, focused), direction, places)?.element.focus();
}
