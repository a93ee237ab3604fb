import { counted } from '@/engine/text';
import type { Clock } from '@/server/modules/game';

function inWords(seconds: number): string {
  return seconds >= 120 && seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`;
}

export function describeClock(clock: Clock | null, days: number | null = null): string {
  if (days) return `${counted(days, 'day')} a turn`;
  if (!clock) return 'No clock';
  return `${inWords(clock.turnSeconds)} a turn${clock.bankSeconds ? ` + ${inWords(clock.bankSeconds)} bank` : ''}`;
}

/** The sentence that warns players, before they agree to a clock, how long they may be away from a live game. */
export function describeLeaving(clock: Clock | null): string {
  return `Whoever leaves for ${clock ? 'a minute' : 'three minutes'} can lose the game.`;
}
