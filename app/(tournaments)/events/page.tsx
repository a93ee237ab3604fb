import { Plus } from 'lucide-react';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { visit } from '@/app/_kit/api/visit';
import { ButtonLink } from '@/app/_kit/ui/button';
import { Page } from '@/app/_site';
import { TournamentList } from './tournament-list';

export const metadata: Metadata = { title: 'Events' };

export default async function EventsPage(): Promise<ReactNode> {
  const organise = (
    <ButtonLink href="/events/new" variant="primary">
      <Plus aria-hidden /> Organise an event
    </ButtonLink>
  );
  return (
    <Page
      title="Events"
      description="Tournaments, sealed decks and drafts. Anyone can run one."
      actions={organise}
      width="text"
    >
      <TournamentList initial={await (await visit()).api.event.list()} />
    </Page>
  );
}
