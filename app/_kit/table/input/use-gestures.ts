import { type RefObject, useEffect, useEffectEvent } from 'react';
import { isCard, type Point, type Spot, spotOf } from './spots';

const DRAG_PIXELS = 9;
const LONG_PRESS_MS = 420;
const HOVER_MS = 380;

export type Gesture =
  | { type: 'tap'; spot: Spot | null }
  | { type: 'grab' | 'hold'; spot: Spot }
  | { type: 'hover' | 'drop' | 'inspect'; spot: Spot | null }
  | { type: 'cancel' };

/** Turns the mouse, touch and button events inside the table into gestures on its spots. */
export function useGestures(table: RefObject<HTMLElement | null>, onGesture: (gesture: Gesture) => void): void {
  const emit = useEffectEvent(onGesture);
  useEffect(() => {
    if (table.current) return recognise(table.current, (gesture) => emit(gesture));
  }, [table]);
}

function recognise(table: HTMLElement, emit: (gesture: Gesture) => void): () => void {
  let press: { spot: Spot; from: Point; dragging: boolean } | null = null;
  let hovered: Spot | null = null;
  let by: 'mouse' | 'touch' = 'mouse';
  /** A drag or a long press ends in a click event, which is no tap. */
  let clickIsSpent = false;
  let inspection: number | undefined;

  const spotUnder = (event: PointerEvent): Spot | null =>
    spotOf(document.elementFromPoint(event.clientX, event.clientY));

  function hover(spot: Spot | null): void {
    if (spot === hovered) return;
    hovered = spot;
    emit({ type: 'hover', spot });
    if (press || by === 'touch') return;
    clearTimeout(inspection);
    emit({ type: 'inspect', spot: null });
    if (spot) inspection = window.setTimeout(() => emit({ type: 'inspect', spot }), HOVER_MS);
  }

  function down(event: PointerEvent): void {
    if (!event.isPrimary || event.button !== 0) return;
    by = event.pointerType === 'mouse' ? 'mouse' : 'touch';
    clickIsSpent = false;
    clearTimeout(inspection);
    emit({ type: 'inspect', spot: null });
    const spot = spotOf(event.target);
    press = spot && { spot, from: { x: event.clientX, y: event.clientY }, dragging: false };
    if (!spot || by === 'mouse' || !isCard(spot)) return;
    inspection = window.setTimeout(() => {
      clickIsSpent = true;
      emit({ type: 'hold', spot });
    }, LONG_PRESS_MS);
  }

  function move(event: PointerEvent): void {
    if (!event.isPrimary) return;
    if (!press && event.pointerType === 'mouse') {
      by = 'mouse';
      hover(spotOf(event.target));
    }
    if (!press) return;
    if (!press.dragging) {
      if (Math.hypot(event.clientX - press.from.x, event.clientY - press.from.y) < DRAG_PIXELS) return;
      press.dragging = clickIsSpent = true;
      clearTimeout(inspection);
      emit({ type: 'grab', spot: press.spot });
    }
    hover(spotUnder(event));
  }

  function release(event: PointerEvent): void {
    if (!event.isPrimary || !press) return;
    clearTimeout(inspection);
    if (press.dragging)
      emit(event.type === 'pointerup' ? { type: 'drop', spot: spotUnder(event) } : { type: 'cancel' });
    press = null;
    if (by === 'touch') hover(null);
  }

  function click(event: MouseEvent): void {
    // Keyboards and screen readers click without a count.
    if (event.detail === 0 || !clickIsSpent) emit({ type: 'tap', spot: spotOf(event.target) });
  }

  function focus({ target }: FocusEvent): void {
    if (!(target instanceof Element) || !target.matches(':focus-visible')) return;
    by = 'mouse';
    hover(spotOf(target));
  }

  function contextMenu(event: MouseEvent): void {
    if (!spotOf(event.target)) return;
    event.preventDefault();
    if (by === 'mouse') emit({ type: 'cancel' });
  }

  const listening = new AbortController();
  const { signal } = listening;
  table.addEventListener('pointerdown', down, { signal });
  table.addEventListener('click', click, { signal });
  table.addEventListener('focusin', focus, { signal });
  table.addEventListener('contextmenu', contextMenu, { signal });
  window.addEventListener('resize', () => emit({ type: 'inspect', spot: null }), { signal });
  window.addEventListener('pointermove', move, { signal });
  window.addEventListener('pointerup', release, { signal });
  window.addEventListener('pointercancel', release, { signal });
  return () => {
    listening.abort();
    clearTimeout(inspection);
  };
}
