import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { isRefusal } from '@/app/_kit/api/routes';
import { signInFirst } from '@/app/_kit/api/visit';
import { type TournamentProps, loadTournament } from '@/app/(tournaments)/_parts/load';
import type { TournamentReport } from '@/server/modules/tournaments';
import { Projector } from './projector';

type Props = TournamentProps & { searchParams: Promise<{ key?: string | string[] }> };

async function load({ params, searchParams }: Props): Promise<TournamentReport> {
  const { id } = await params;
  return loadTournament(id, (await searchParams).key?.toString()).catch((error: unknown) => {
    // The site is for members only, and the key is wrong or has lapsed.
    if (isRefusal(error) && error.code === 'UNAUTHORIZED') signInFirst(`/events/${id}/projector`);
    throw error;
  });
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  return { title: `${(await load(props)).name}: projector`, robots: { index: false } };
}

export default async function ProjectorPage(props: Props): Promise<ReactNode> {
  return <Projector initial={await load(props)} />;
}
