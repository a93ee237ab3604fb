import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Preload } from '@/app/_kit/api/preload';
import { orNotFound, visit } from '@/app/_kit/api/visit';
import { StreamPuzzle } from './stream-puzzle';

export const metadata: Metadata = { title: 'Puzzle', description: 'Find the way to win this turn.' };

export default async function PuzzlePage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { api } = await visit();
  const puzzle = await orNotFound(api.puzzle.get(await params));
  return (
    <Preload queries={[['puzzle.get', { id: puzzle.id }]]}>
      <StreamPuzzle key={puzzle.id} puzzle={puzzle} />
    </Preload>
  );
}
