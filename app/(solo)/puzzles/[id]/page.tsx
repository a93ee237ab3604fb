import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { orNotFound, visit } from '@/app/_kit/api/visit';
import { StreamPuzzle } from './stream-puzzle';

export const metadata: Metadata = { title: 'Puzzle', description: 'Find the way to win this turn.' };

export default async function PuzzlePage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { api } = await visit();
  const puzzle = await orNotFound(api.puzzle.get(await params));
  return <StreamPuzzle key={puzzle.id} puzzle={puzzle} />;
}
