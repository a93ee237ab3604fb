'use client';

import { Scale } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { Button } from '@/app/_kit/ui/button';
import { Panel } from '@/app/_kit/ui/panel';
import { Progress } from '@/app/_kit/ui/progress';
import { Notice } from '@/app/_kit/ui/states';
import { keptFile } from '@/app/(game)/_parts/replay/kept-file';
import { positionHash, replay } from '@/engine';
import { explain, PLANNED_GAMES, type Report, type CardVerdict, VERDICTS, WARNINGS } from '@/engine/appraisal';
import type { MadeCard } from '@/engine/made';
import { Chart } from './chart';
import { useReport } from './use-report';

const TONES: Record<CardVerdict, string> = {
  weak: 'text-magic',
  fair: 'text-good',
  strong: 'text-danger',
  unsure: 'text-parchment',
};

interface ReportProps {
  card: MadeCard;
  /** Without it, the card is not the reader's to change. */
  onCost?: (cost: number) => void;
}

function Findings({ card, onCost, report }: ReportProps & { report: Report }): ReactNode {
  const router = useRouter();
  const { verdict, cost, warnings, best, games } = report;

  function watch({ setup, moves, seat }: NonNullable<Report['best']>): void {
    const { state } = replay(setup, moves);
    if (!state.result) return;
    const hash = positionHash(state);
    const players: [string, string] = seat === 0 ? ['With your card', 'Opponent'] : ['Opponent', 'With your card'];
    keptFile.set({ players, mode: 'bot', endedAt: null, setup, moves, result: state.result, hash });
    router.push(`/replay?file=${hash}&side=${seat + 1}`);
  }

  return (
    <>
      <p role="status" className={`font-display text-3xl font-bold ${TONES[verdict]}`}>
        {VERDICTS[verdict]}
      </p>
      <Chart report={report} cost={card.cost} />
      {explain(report).map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
      {warnings.map((warning) => (
        <Notice key={warning}>{WARNINGS[warning]}</Notice>
      ))}
      <div className="flex flex-wrap gap-2 empty:hidden">
        {onCost && cost !== null && cost !== card.cost && (
          <Button variant="primary" onClick={() => onCost(cost)}>
            Make it cost {cost}
          </Button>
        )}
        {best && <Button onClick={() => watch(best)}>Watch it at its best</Button>}
      </div>
      <p className="text-xs text-faint">
        From {games.toLocaleString('en-GB')} games between bots, in this browser. They never plan ahead, so people will
        find uses that they miss.
      </p>
    </>
  );
}

export function BalanceReport(props: ReportProps): ReactNode {
  const { report, games, error, start, stop } = useReport(props.card);
  const action =
    games === null ? (
      <Button onClick={start}>
        <Scale aria-hidden /> {report ? 'Weigh it again' : 'Weigh it'}
      </Button>
    ) : (
      <Button onClick={stop}>Stop</Button>
    );
  return (
    <Panel title="Is it fair?" actions={action}>
      <div className="flex flex-col gap-3 text-sm">
        {games !== null && (
          <div>
            <Progress label="Games played" value={games} max={PLANNED_GAMES} />
            <p className="mt-1.5 text-xs text-muted">
              {report?.stage === 'pricing'
                ? 'Looking for a fair cost…'
                : `${games.toLocaleString('en-GB')} games so far…`}
            </p>
          </div>
        )}
        {error && <Notice tone="danger">{error}</Notice>}
        {report ? (
          <Findings {...props} report={report} />
        ) : (
          <p className="text-muted">
            Bots play thousands of games with this card and without it, here in your browser. It takes about a minute at
            most.
          </p>
        )}
      </div>
    </Panel>
  );
}
