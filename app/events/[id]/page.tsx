import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { visit } from '@/app/_api/visit';
import { ReportDialog } from '@/app/_components/moderation/report-dialog';
import { Page } from '@/app/_components/site';
import { type EventProps, loadEvent } from '../_parts/load';
import { eventSummary } from '../_parts/words';
import { EventScreen } from './event-screen';
import { Sharing } from './sharing';

export async function generateMetadata({ params }: EventProps): Promise<Metadata> {
  const event = await loadEvent((await params).id);
  return { title: event.name, description: eventSummary(event), robots: { index: false } };
}

export default async function EventPage({ params }: EventProps): Promise<ReactNode> {
  const event = await loadEvent((await params).id);
  const actions = (
    <>
      <Sharing event={event} />
      {(await visit()).viewer && !event.organising && (
        <ReportDialog title="Report this event’s name" complaint={{ reason: 'event-name', eventId: event.id }} />
      )}
    </>
  );
  return (
    <Page title={event.name} description={`Organised by ${event.organiser.name}`} actions={actions}>
      <EventScreen key={event.id} initial={event} />
    </Page>
  );
}
