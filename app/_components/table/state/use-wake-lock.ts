import { useEffect } from 'react';

/** Keeps the screen awake. Browsers offer this only over HTTPS and on localhost. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !('wakeLock' in navigator)) return;
    let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);
    // The browser drops the lock whenever the page is hidden, and may refuse it to save the battery.
    const acquire = (): void => {
      if (!document.hidden) lock = navigator.wakeLock.request('screen').catch(() => null);
    };
    acquire();
    document.addEventListener('visibilitychange', acquire);
    return () => {
      document.removeEventListener('visibilitychange', acquire);
      void lock.then((held) => held?.release());
    };
  }, [wanted]);
}
