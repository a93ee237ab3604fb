/** A mouse counts as it goes down, a finger as it lifts, and a screen reader only clicks. */
const TAPS = ['mousedown', 'touchend', 'click', 'keydown'] as const;

/** Calls back inside every tap and key press, since Safari starts some things only there. Gives the way to stop. */
export function onEveryTap(listener: () => void): () => void {
  const listening = new AbortController();
  for (const type of TAPS) window.addEventListener(type, listener, listening);
  return () => listening.abort();
}
