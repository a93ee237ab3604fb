import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { signedInVisit } from '@/app/_kit/api/visit';
import { Page } from '@/app/_site';
import { TournamentForm } from './tournament-form';

export const metadata: Metadata = { title: 'Organise an event' };

export default async function NewEventPage({
  searchParams,
}: {
  searchParams: Promise<{ set?: string | string[] }>;
}): Promise<ReactNode> {
  await signedInVisit('/events/new');
  return (
    <Page
      title="Organise an event"
      description="A name is all it needs. The rest suits an evening as it stands."
      width="text"
    >
      <TournamentForm withSet={(await searchParams).set?.toString()} />
    </Page>
  );
}
