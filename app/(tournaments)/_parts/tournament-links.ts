import type { GameReport } from '@/server/modules/game';

/** For the table's menu, so that an organiser who is playing can reach their desk. A spectator is not told the event. */
export function tournamentLinks({ source, sourceId }: GameReport['terms']): { label: string; href: string }[] {
  return source === 'event' && sourceId ? [{ label: 'Go to the event', href: `/events/${sourceId}` }] : [];
}
