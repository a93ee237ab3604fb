import { Plus } from 'lucide-react';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Preload } from '@/app/_kit/api/preload';
import { ButtonLink } from '@/app/_kit/ui/button';
import { Page } from '@/app/_site';
import { TournamentList } from './tournament-list';

export const metadata: Metadata = { title: 'Events' };

export default function EventsPage(): ReactNode {
  const organise = (
    <ButtonLink href="/events/new" variant="primary">
      <Plus aria-hidden /> Organise an event
    </ButtonLink>
  );
  return (
    <Preload queries={['event.list']}>
      <Page
        title="Events"
        description="Tournaments, sealed decks and drafts. Anyone can run one."
        actions={organise}
        width="text"
      >
        <TournamentList />
      </Page>
    </Preload>
  );
}
