import type { ReactNode } from 'react';
import { Panel } from '@/app/_kit/ui/panel';
import { CardLines } from '@/app/(collection)/_parts/card-lines';
import { dateOf } from '@/app/(collection)/_parts/words';
import { counted } from '@/engine/text';
import type { Run, RunStanding } from '@/server/modules/solo';
import { RunScore } from '../_parts/run-score';

export function PastRuns({ runs, record }: { runs: Run[]; record: RunStanding['record'] }): ReactNode {
  const summary = (
    <p className="text-sm text-muted">
      {counted(record.runs, 'run')},{' '}
      {record.fullRuns > 0 ? `${record.fullRuns} won outright` : `at best ${counted(record.mostWins, 'win')}`}
    </p>
  );
  return (
    <Panel title="Your runs" actions={summary}>
      {runs.map((run) => (
        <details key={run.id} className="border-t border-line py-2.5">
          <summary className="flex flex-wrap items-center justify-between gap-x-4">
            <RunScore {...run} />
            <span className="text-sm text-muted">
              {dateOf(run.startedAt)} · {run.gold} gold · <span className="link">Deck</span>
            </span>
          </summary>
          <CardLines label="The deck" cards={run.picks} className="mt-3 sm:grid-cols-2 lg:grid-cols-4" />
        </details>
      ))}
    </Panel>
  );
}
