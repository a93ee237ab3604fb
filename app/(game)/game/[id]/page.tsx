import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { orNotFound, visit } from '@/app/_kit/api/visit';
import { GameScreen } from '@/app/_site/game/game-screen';
import { TicketPill } from '@/app/(lobby)/_parts/queue-pill';
import { encounterOf } from '@/app/(solo)/_parts/campaign/encounter';
import { NotesButton } from '@/app/(solo)/_parts/campaign/encounter-notes';

// The table draws the title, which follows the game. One given here would replace it.
export const metadata: Metadata = { title: null, robots: { index: false } };

export default async function GamePage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const game = await orNotFound((await visit()).api.game.get({ gameId: (await params).id }));
  const encounter = encounterOf(game);
  const ticket = game.mode === 'ladder' && game.seat !== null ? <TicketPill /> : undefined;
  return <GameScreen key={game.id} initial={game} notes={encounter ? <NotesButton encounter={encounter} /> : ticket} />;
}
