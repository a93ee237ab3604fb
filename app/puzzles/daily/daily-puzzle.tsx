'use client';
import type { ReactNode } from 'react';
import { Marks, Share, Streak } from '@/app/_components/puzzles/daily-record';
import { markAsGuest, useGuestRecord } from '@/app/_components/puzzles/guest-diary';
import { PuzzleTable } from '@/app/_components/puzzles/puzzle-table';
import { isClosed } from '@/engine/puzzles';
import type { ShownPuzzle } from '@/server/features/puzzles';
import { About, Leave, NextPuzzle, PlaceInQueue } from '../_parts/surroundings';
import { useServed } from '../_parts/use-served';

export function DailyPuzzle({ number, puzzle }: { number: number; puzzle: ShownPuzzle }): ReactNode {
  const { posed, standing, debrief } = useServed(puzzle, (mark) => puzzle.standing ?? markAsGuest(number, mark));
  const asGuest = useGuestRecord(number);
  // An account has no record here once the puzzle's day is past.
  const record = standing ? standing.daily : asGuest;
  const open = record !== null && !isClosed(record.marks);
  return (
    <PuzzleTable
      {...posed}
      title={`Daily puzzle #${number}`}
      task={
        open
          ? 'Win this turn. Take as many tries as you like.'
          : 'You are done for today. Play it again, or go on to more.'
      }
      stakes={
        <span className="flex items-center gap-2">
          {record && <Streak streak={record.streak} />}
          <PlaceInQueue />
        </span>
      }
      forfeit={open ? 'Today will not count towards a streak.' : undefined}
      tools={<Leave />}
      details={
        <div className="flex flex-col items-center gap-3">
          {record && <Marks marks={record.marks} />}
          {record && <Streak streak={record.streak} />}
          {debrief && <About {...debrief} />}
        </div>
      }
      onward={
        !open && (
          <>
            {record && <Share number={number} record={record} />}
            <NextPuzzle>More</NextPuzzle>
          </>
        )
      }
    />
  );
}
