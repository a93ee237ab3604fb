import type { Result } from '@/engine';
import type { Mode, SeatOutcome } from '@/server/modules/game';

export const OUTCOMES: Record<SeatOutcome, string> = { win: 'Win', loss: 'Loss', draw: 'Draw', aborted: 'Aborted' };
export const MODES: Record<Mode, string> = {
  ranked: 'Ranked',
  casual: 'Casual',
  challenge: 'Challenge',
  event: 'Event',
  bot: 'Bot',
  campaign: 'Campaign',
  run: 'Draft run',
  ladder: 'Ladder',
};
export const SEATS = ['First', 'Second'] as const;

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

/** A player cannot abort a tournament's game. Only a ruling stops it, however far it has got. */
export function howItEnded({ reason, mode }: { reason: Result['reason']; mode: Mode }): string {
  return reason === 'aborted' && mode === 'event' ? 'by the organiser' : REASONS[reason];
}
