import type { ReactNode } from 'react';
import { ButtonLink } from '@/app/_kit/ui/button';

/** What follows a tournament's game. A spectator is not told its `id`, as the tournament may be by link only. */
export function BackToTournament({ id }: { id: string | null }): ReactNode {
  return (
    <div className="flex flex-col items-center gap-3">
      <ButtonLink href={id ? `/events/${id}` : '/events'} variant="primary">
        {id ? 'Back to the event' : 'Events'}
      </ButtonLink>
      <p className="text-center text-xs text-muted">The replay is on the event’s page, once its decks are shown.</p>
    </div>
  );
}
