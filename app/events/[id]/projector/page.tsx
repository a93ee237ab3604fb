import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { isRefusal } from '@/app/_api/routes';
import { signInFirst } from '@/app/_api/visit';
import type { EventReport } from '@/server/features/events';
import { type EventProps, loadEvent } from '../../_parts/load';
import { Projector } from './projector';

type Props = EventProps & { searchParams: Promise<{ key?: string | string[] }> };

async function load({ params, searchParams }: Props): Promise<EventReport> {
  const { id } = await params;
  return loadEvent(id, (await searchParams).key?.toString()).catch((error: unknown) => {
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
