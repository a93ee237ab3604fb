import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { orNotFound, visit } from '@/app/_api/visit';
import { NotesButton } from '@/app/_components/solo/encounter-notes';
import { encounterOf } from './encounter';
import { LiveTable } from './live-table';

// The table draws the title, which follows the game. One given here would replace it.
export const metadata: Metadata = { title: null, robots: { index: false } };

export default async function GamePage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const game = await orNotFound((await visit()).api.game.get({ gameId: (await params).id }));
  const encounter = encounterOf(game);
  return <LiveTable key={game.id} initial={game} notes={encounter && <NotesButton encounter={encounter} />} />;
}
