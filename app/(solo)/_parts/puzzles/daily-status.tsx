'use client';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/app/_kit/ui/button';
import { useRedraw } from '@/app/_kit/ui/use-redraw';
import { isClosed } from '@/engine/puzzles';
import { counted } from '@/engine/text';
import type { Daily } from '@/server/modules/solo';
import { Marks, Share, Streak } from './daily-record';
import { useVisitorRecord } from './visitor-diary';
import { useToday } from './use-today';

const HOUR_MS = 3_600_000;

/** How the visitor stands with the daily puzzle, and the way in. */
export function DailyStatus(drawn: Pick<Daily, 'number' | 'nextInMs' | 'record'>): ReactNode {
  // The Back button restores the page as first rendered, perhaps before the puzzle was solved, so ask the server again.
  const today = useToday();
  useRedraw(drawn.number, today?.number);
  const { number, nextInMs, record: stored } = today ?? drawn;
  const asVisitor = useVisitorRecord(number);
  const record = stored ?? asVisitor;
  const closed = isClosed(record.marks);
  return (
    <div className="flex flex-col gap-3">
      <div className="flex flex-wrap items-center gap-2 empty:hidden">
        <Marks marks={record.marks} />
        <Streak streak={record.streak} />
      </div>
      <div className="flex flex-wrap items-center gap-2">
        <ButtonLink href={closed ? '/puzzles' : '/puzzles/daily'} variant="primary" size={closed ? 'sm' : 'md'}>
          {closed ? 'More puzzles' : 'Solve today’s puzzle'}
        </ButtonLink>
        {closed && <Share number={number} record={record} />}
      </div>
      {closed && (
        <p className="text-xs text-faint">A new one within {counted(Math.ceil(nextInMs / HOUR_MS), 'hour')}.</p>
      )}
    </div>
  );
}
