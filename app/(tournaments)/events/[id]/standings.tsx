import clsx from 'clsx';
import { Download, Users } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Badge } from '@/app/_kit/ui/badge';
import { buttonClass } from '@/app/_kit/ui/button';
import { Empty } from '@/app/_kit/ui/states';
import { POINTS } from '@/engine/tournaments';
import type { TournamentReport, ReportedStanding } from '@/server/modules/tournaments';
import { hasStandings, recordOf } from '../../_parts/words';
import { PlayerDialog } from './player-dialog';
import { percent, TIE_BREAKS } from './tie-breaks';

const STATUSES = { left: 'Left', absent: 'Absent', removed: 'Dropped' };

function Marks({
  tournament,
  standing: { status, ready, disqualified },
}: {
  tournament: TournamentReport;
  standing: ReportedStanding;
}): ReactNode {
  if (disqualified && status !== 'removed') return <Badge>Disqualified</Badge>;
  if (status !== 'in') return <Badge>{STATUSES[status]}</Badge>;
  return tournament.stage === 'building' && ready && <Badge tone="good">Ready</Badge>;
}

function TieBreaks({ id }: { id: string }): ReactNode {
  return (
    <div className="mt-4 flex flex-wrap items-start justify-between gap-3">
      <details className="min-w-48 flex-1 text-sm text-muted">
        <summary className="py-1.5 hover:text-ink">How ties are broken</summary>
        <p className="mt-1">
          A win is {POINTS.win} points, and a draw {POINTS.draw}. A bye is a win once its round is over. Someone who was
          dropped, or never played, takes no place. In a knockout, whoever got further comes first, and after a Swiss it
          adds no points. Those on equal points are told apart by these, in order, and at last by lot:
        </p>
        <ol className="mt-2 list-decimal space-y-1 pl-5">
          {TIE_BREAKS.map(({ key, short, about }) => (
            <li key={key}>
              <b className="text-ink">{short}:</b> {about}
            </li>
          ))}
        </ol>
      </details>
      <a href={`/events/${id}/standings.csv`} download className={buttonClass({ variant: 'ghost', size: 'sm' })}>
        <Download aria-hidden /> CSV
      </a>
    </div>
  );
}

export function Standings({ tournament }: { tournament: TournamentReport }): ReactNode {
  const [opened, setOpened] = useState<number>();
  const { standings, me } = tournament;
  const ranked = hasStandings(tournament);
  if (standings.length === 0) {
    return (
      <Empty title={tournament.state === 'finished' ? 'Nobody entered' : 'Nobody has entered yet'} icon={<Users />}>
        {tournament.state !== 'finished' && 'Share the link, or put the projector page on a screen.'}
      </Empty>
    );
  }
  return (
    <>
      <table className="data-table max-sm:**:[td,th]:px-1.5">
        <thead>
          <tr>
            <th className="w-8">#</th>
            <th>Player</th>
            {ranked && (
              <>
                <th className="text-right">Points</th>
                <th className="text-right">Record</th>
                {TIE_BREAKS.map(({ key, short, about }) => (
                  <th key={key} title={about} className="text-right max-sm:hidden">
                    {short}
                  </th>
                ))}
              </>
            )}
          </tr>
        </thead>
        <tbody>
          {standings.map((standing, index) => (
            <tr key={standing.player} className={clsx(standing.player === me?.player && 'bg-gold/10')}>
              <td className="text-muted">{ranked ? (standing.place ?? '–') : index + 1}</td>
              <th scope="row" className="w-full max-w-0">
                <button
                  type="button"
                  onClick={() => setOpened(standing.player)}
                  className="-my-2 flex w-full items-center gap-2 py-2 hover:text-gold-bright"
                >
                  <span translate="no" className="truncate">
                    {standing.name}
                  </span>
                  <Marks tournament={tournament} standing={standing} />
                </button>
              </th>
              {ranked && (
                <>
                  <td className="text-right font-bold text-gold-bright">{standing.points}</td>
                  <td className="text-right whitespace-nowrap">{recordOf(standing)}</td>
                  {TIE_BREAKS.map(({ key }) => (
                    <td key={key} className="text-right text-muted max-sm:hidden">
                      {percent(standing[key])}
                    </td>
                  ))}
                </>
              )}
            </tr>
          ))}
        </tbody>
      </table>
      {ranked && <TieBreaks id={tournament.id} />}
      <PlayerDialog
        tournament={tournament}
        standing={standings.find(({ player }) => player === opened)}
        onClose={() => setOpened(undefined)}
      />
    </>
  );
}
