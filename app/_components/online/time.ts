import { useEffect, useState } from 'react';
import type { Clock } from '@/server/features/games';

/** Minutes and seconds, as on a clock. */
export function formatSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

function inWords(seconds: number): string {
  return seconds >= 120 && seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`;
}

export function describeClock(clock: Clock | null): string {
  if (!clock) return 'No clock';
  return `${inWords(clock.turnSeconds)} a turn${clock.bankSeconds ? ` + ${inWords(clock.bankSeconds)} bank` : ''}`;
}

/** Milliseconds since `moment`, a value of `Date.now()`. Only the difference is used, so a wrong clock does no harm. */
export function useElapsed(moment: number): number {
  const [now, setNow] = useState(moment);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);
  return Math.max(0, now - moment);
}
