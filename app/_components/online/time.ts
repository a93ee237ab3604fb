import { useEffect, useState } from 'react';
import { counted } from '@/engine/text';
import type { Clock } from '@/server/features/games';

/** Minutes and seconds, as on a clock. */
export function formatSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

function inWords(seconds: number): string {
  return seconds >= 120 && seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`;
}

export function describeClock(clock: Clock | null, days: number | null = null): string {
  if (days) return `${counted(days, 'day')} a turn`;
  if (!clock) return 'No clock';
  return `${inWords(clock.turnSeconds)} a turn${clock.bankSeconds ? ` + ${inWords(clock.bankSeconds)} bank` : ''}`;
}

/** When a live game can be claimed, for those who are about to agree to its clock. */
export function describeLeaving(clock: Clock | null): string {
  return `Whoever leaves for ${clock ? 'a minute' : 'three minutes'} can lose the game.`;
}

/** What is left of a turn by days, rounded down. */
export function describeTimeLeft(ms: number): string {
  const minutes = Math.floor(ms / 60_000);
  const hours = Math.floor(minutes / 60);
  if (hours >= 48) return `${Math.floor(hours / 24)} d ${hours % 24} h`;
  return hours > 0 ? `${hours} h` : `${minutes} min`;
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
