import type { Metadata } from 'next';
import { cache, type ReactNode } from 'react';
import { orNotFound, visit } from '@/app/_api/visit';
import type { GameReport } from '@/server/features/players';
import { LiveTable } from './live-table';

interface Props {
  params: Promise<{ id: string }>;
}

const load = cache(async (gameId: string): Promise<GameReport> => orNotFound((await visit()).api.game.get({ gameId })));

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { players } = await load((await params).id);
  return { title: `${players[0].name} against ${players[1].name}`, robots: { index: false } };
}

export default async function GamePage({ params }: Props): Promise<ReactNode> {
  const game = await load((await params).id);
  return <LiveTable key={game.id} initial={game} />;
}
