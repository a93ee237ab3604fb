import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { type EventProps, loadEvent } from '../../_parts/load';
import { Projector } from './projector';

export async function generateMetadata({ params }: EventProps): Promise<Metadata> {
  return { title: `${(await loadEvent((await params).id)).name}: projector`, robots: { index: false } };
}

export default async function ProjectorPage({ params }: EventProps): Promise<ReactNode> {
  return <Projector initial={await loadEvent((await params).id)} />;
}
