import type { GameReport } from '@/server/modules/game';

/** The table menu's link to the tournament, for an organiser who is also playing. A spectator has no `sourceId`. */
export function tournamentLinks({ source, sourceId }: GameReport['terms']): { label: string; href: string }[] {
  return source === 'event' && sourceId ? [{ label: 'Go to the event', href: `/events/${sourceId}` }] : [];
}
