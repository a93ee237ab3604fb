'use client';
import { useEffect } from 'react';

const DOUBLE_TAP_MS = 450;
const FINGER_PIXELS = 24;
const CONTROLS = 'a, button, input, label, select, summary, textarea, [role^=menuitem], [role=option], [data-spot]';

interface Tap {
  event: PointerEvent;
  control: Element | null;
  /** The control's text, ignoring counts. React may reuse one element for another button, which only the text shows. */
  words: string | undefined;
}

function tapOf(event: PointerEvent): Tap {
  const control = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
  const words = control?.matches('button:not([aria-label])') ? control.textContent.replace(/\P{L}/gu, '') : undefined;
  return { event, control, words };
}

function isSlip(first: Tap, second: Tap): boolean {
  const [a, b] = [first.event, second.event];
  const doubled =
    b.timeStamp - a.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(b.clientX - a.clientX, b.clientY - a.clientY) < FINGER_PIXELS;
  return doubled && (first.control !== second.control || first.words !== second.words);
}

/**
 * Drops the second half of a double tap if the first has put something else under the finger: a dialog, its backdrop,
 * the next card. For controls that appear by themselves, see `arming` in globals.css.
 */
export function TapGuard(): null {
  useEffect(() => {
    let first: Tap | undefined;
    let slipped = false;

    function onPress(event: PointerEvent): void {
      const tap = tapOf(event);
      slipped = first !== undefined && isSlip(first, tap);
      if (slipped) event.stopImmediatePropagation();
      else first = tap;
    }

    function onRelease(event: PointerEvent): void {
      if (slipped && event.pointerType !== 'mouse') event.stopImmediatePropagation();
    }

    function onClick(event: MouseEvent): void {
      // `detail` is the click count: 0 for keys. A mouse's follows the system's setting, and a touch screen may not
      // count.
      if (!slipped || event.detail < (first?.event.pointerType === 'mouse' ? 2 : 1)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    }

    const listening = new AbortController();
    const early = { capture: true, signal: listening.signal };
    addEventListener('pointerdown', onPress, early);
    addEventListener('pointerup', onRelease, early);
    addEventListener('click', onClick, early);
    return () => listening.abort();
  }, []);
  return null;
}
