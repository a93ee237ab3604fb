import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { visit } from '@/app/_kit/api/visit';
import { Page } from '@/app/_site';
import { ReportDialog } from '@/app/(account)/_parts/report-dialog';
import { GivePrizes } from '@/app/(host)/_parts/give-prizes';
import { type TournamentProps, loadTournament } from '../../_parts/load';
import { tournamentSummary } from '../../_parts/words';
import { Sharing } from './sharing';
import { TournamentScreen } from './tournament-screen';

export async function generateMetadata({ params }: TournamentProps): Promise<Metadata> {
  const tournament = await loadTournament((await params).id);
  return { title: tournament.name, description: tournamentSummary(tournament), robots: { index: false } };
}

export default async function EventPage({ params }: TournamentProps): Promise<ReactNode> {
  const tournament = await loadTournament((await params).id);
  const { viewer } = await visit();
  const actions = (
    <>
      <Sharing tournament={tournament} />
      {viewer && !tournament.organising && (
        <ReportDialog title="Report this event’s name" complaint={{ reason: 'event-name', eventId: tournament.id }} />
      )}
    </>
  );
  return (
    <Page title={tournament.name} description={`Organised by ${tournament.organiser.name}`} actions={actions}>
      <TournamentScreen
        key={tournament.id}
        initial={tournament}
        prizes={viewer?.role === 'host' && <GivePrizes eventId={tournament.id} />}
      />
    </Page>
  );
}
