import type { Metadata } from 'next';
import type { ReactNode } from 'react';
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
  return (
    <Page title={event.name} description={`Organised by ${event.organiser.name}`} actions={<Sharing event={event} />}>
      <EventScreen key={event.id} initial={event} />
    </Page>
  );
}
