import { useEffect } from 'react';
import { onEveryTap } from '../model/taps';

/** Keeps the screen awake. Browsers offer this only over HTTPS and on localhost. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !('wakeLock' in navigator)) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const forget = (): undefined => (lock = undefined);
    // The browser drops the lock whenever the page is hidden, and may refuse it outside a tap or to save the battery.
    const acquire = (): void => {
      if (document.hidden) return;
      lock ??= navigator.wakeLock.request('screen').then((held) => {
        held.addEventListener('release', forget);
        return held;
      }, forget);
    };
    acquire();
    document.addEventListener('visibilitychange', acquire);
    const stopListening = onEveryTap(acquire);
    return () => {
      document.removeEventListener('visibilitychange', acquire);
      stopListening();
      void lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
