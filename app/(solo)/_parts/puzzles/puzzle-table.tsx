'use client';
import { type ReactNode, useState } from 'react';
import { LayingTable } from '@/app/_kit/table';
import { useHydrated } from '@/app/_kit/ui/use-hydrated';
import type { Command } from '@/engine';
import { PlayedOut } from './played-out';
import type { PuzzleTableProps } from './round';
import { Trying } from './trying';

/** A puzzle on a table that fills the window: tries, hints, and the solution played out. */
export function PuzzleTable(props: PuzzleTableProps): ReactNode {
  const [{ round, solution }, setRound] = useState<{ round: number; solution?: Command[] }>({ round: 0 });
  const onDone = (shown?: Command[]): void => setRound({ round: round + 1, solution: shown });
  // Only the browser knows of a try that was left unfinished.
  if (!useHydrated()) return <LayingTable />;
  return (
    <main key={round}>
      {solution ? <PlayedOut {...props} solution={solution} onDone={onDone} /> : <Trying {...props} onDone={onDone} />}
    </main>
  );
}
