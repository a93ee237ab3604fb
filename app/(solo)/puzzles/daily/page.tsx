import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Preload } from '@/app/_kit/api/preload';
import { visit } from '@/app/_kit/api/visit';
import { DailyPuzzle } from './daily-puzzle';

export const metadata: Metadata = { title: 'Daily puzzle', description: 'One turn, one win, the same for everyone.' };

export default async function DailyPuzzlePage(): Promise<ReactNode> {
  const { api } = await visit();
  const { id, number } = await api.puzzle.daily();
  return (
    <Preload queries={['puzzle.daily', ['puzzle.get', { id }]]}>
      <DailyPuzzle key={id} number={number} puzzle={await api.puzzle.get({ id })} />
    </Preload>
  );
}
