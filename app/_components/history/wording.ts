import type { Result } from '@/engine';
import type { Mode, Outcome, Terms } from '@/server/features/games';

export const OUTCOMES: Record<Outcome, string> = { win: 'Win', loss: 'Loss', draw: 'Draw', aborted: 'Aborted' };
export const MODES: Record<Mode, string> = {
  ranked: 'Ranked',
  casual: 'Casual',
  challenge: 'Challenge or event',
  bot: 'Bot',
};
export const SEATS = ['First', 'Second'] as const;

const SOURCES = { challenge: 'Challenge', event: 'Event', bot: 'Bot', campaign: 'Campaign', run: 'Draft run' };

/** What one game is called. A mode is broader: it groups games for filters and records. */
export function kindOfGame({ mode, source }: { mode: Mode; source: Terms['source'] }): string {
  return source === 'queue' ? MODES[mode] : SOURCES[source];
}

const REASONS: Record<Result['reason'], string> = {
  life: 'on life',
  concession: 'by concession',
  time: 'on time',
  'round-limit': 'at the round’s time limit',
  'turn-limit': 'at the turn limit',
  'trigger-limit': 'by endless triggers',
  'length-limit': 'at the length limit',
  agreement: 'by agreement',
  abandoned: 'by abandonment',
  aborted: 'before it began',
};

/** A player cannot abort an event's game. Only a ruling stops it, however far it has got. */
export function howItEnded({ reason, source }: { reason: Result['reason']; source: Terms['source'] }): string {
  return reason === 'aborted' && source === 'event' ? 'by the organiser' : REASONS[reason];
}

export function describeDuration(seconds: number): string {
  if (seconds < 60) return `${seconds} s`;
  if (seconds < 2 * 3600) return `${Math.round(seconds / 60)} min`;
  return seconds < 48 * 3600 ? `${Math.round(seconds / 3600)} h` : `${Math.round(seconds / 86_400)} days`;
}

/** In the reader's own time zone and language, so only for use in the browser. */
export function localTime(iso: string): string {
  return new Date(iso).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

/** Of a date, or of a season such as `2026-12`. */
export function monthName(iso: string): string {
  return new Date(iso).toLocaleDateString('en-GB', { month: 'long', year: 'numeric', timeZone: 'UTC' });
}
