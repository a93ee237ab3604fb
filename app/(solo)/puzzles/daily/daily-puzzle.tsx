'use client';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { Button } from '@/app/_kit/ui/button';
import { isClosed } from '@/engine/puzzles';
import type { ShownPuzzle } from '@/server/modules/solo';
import { Marks, Share, Streak } from '../../_parts/puzzles/daily-record';
import { markAsVisitor, useVisitorRecord } from '../../_parts/puzzles/visitor-diary';
import { PuzzleTable } from '../../_parts/puzzles/puzzle-table';
import { About, Leave, NextPuzzle, PlaceInQueue } from '../../_parts/puzzles/surroundings';
import { useServed } from '../../_parts/puzzles/use-served';
import { useToday } from '../../_parts/puzzles/use-today';

function taskOf(open: boolean, past: boolean): string {
  if (!past)
    return open
      ? 'Win this turn. Take as many tries as you like.'
      : 'You are done for today. Play it again, or go on to more.';
  return open
    ? 'Win this turn. It counts until 01:00 UTC, and a new puzzle is out.'
    : 'This puzzle’s day is over, and a new one is out.';
}

export function DailyPuzzle({ number, puzzle }: { number: number; puzzle: ShownPuzzle }): ReactNode {
  const router = useRouter();
  const { posed, standing, debrief } = useServed(puzzle, (mark, { standing, day }) => {
    if (!standing && day === number) markAsVisitor(number, mark);
  });
  const today = useToday();
  const asVisitor = useVisitorRecord(number);
  const counts = number >= (today?.oldestOpen ?? number);
  const record = !counts ? null : standing ? standing.daily : asVisitor;
  const past = number < (today?.number ?? number) || record === null;
  const open = record !== null && !isClosed(record.marks);
  const onward = past ? (
    <Button size="sm" variant="primary" onClick={() => router.refresh()}>
      Today’s
    </Button>
  ) : (
    <NextPuzzle>More</NextPuzzle>
  );
  return (
    <PuzzleTable
      {...posed}
      title={`Daily puzzle #${number}`}
      task={taskOf(open, past)}
      stakes={
        <span className="flex items-center gap-2">
          {record && <Streak streak={record.streak} />}
          <PlaceInQueue />
        </span>
      }
      forfeit={open ? 'This day will not count towards a streak.' : undefined}
      tools={<Leave />}
      details={
        <div className="flex flex-col items-center gap-3">
          {record && <Marks marks={record.marks} />}
          {record && <Streak streak={record.streak} />}
          {debrief && <About {...debrief} />}
        </div>
      }
      onward={
        <>
          {record && !open && <Share number={number} record={record} />}
          {(past || !open) && onward}
        </>
      }
    />
  );
}
