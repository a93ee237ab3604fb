import clsx from 'clsx';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { hasWon, recordOf, scoreline, unlabelled } from '@/app/(tournaments)/_parts/words';
import { counted } from '@/engine/text';
import type { TournamentReport, ReportedPairing } from '@/server/modules/tournaments';
import { Board } from './board';

const ARENA_RESULTS = 10;

interface Props {
  tournament: TournamentReport;
  mostColumns?: number;
  className?: string;
}

export function PlayersBoard({ tournament: { standings, stage }, ...layout }: Props): ReactNode {
  const rows = standings.map(({ name, ready }) => (
    <>
      <span className="truncate">{unlabelled(name)}</span>
      {stage === 'building' && ready && <Check aria-label="Ready" className="size-[1em] shrink-0 text-good" />}
    </>
  ));
  const ready = stage === 'building' ? `, ${standings.filter((standing) => standing.ready).length} ready` : '';
  return (
    <Board title={counted(standings.length, 'player') + ready} rows={rows} empty="Be the first to enter" {...layout} />
  );
}

export function StandingsBoard({ tournament: { standings }, ...layout }: Props): ReactNode {
  const rows = standings.map((standing) => (
    <>
      <span className="min-w-[1.3em] text-right text-muted">{standing.place ?? '–'}</span>
      <span className={clsx('grow truncate', standing.status !== 'in' && 'text-faint')}>
        {unlabelled(standing.name)}
      </span>
      <span className="text-[0.7em] whitespace-nowrap text-muted">{recordOf(standing)}</span>
      <span className="min-w-[1.2em] text-right font-bold text-gold-bright">{standing.points}</span>
    </>
  ));
  return <Board title="Standings" rows={rows} {...layout} />;
}

/** The latest round. In an arena, the matches being played, and the latest results if there is room. */
function shownPairings({ plan, pairings, round }: TournamentReport): ReportedPairing[] {
  if (plan.system !== 'arena') return pairings.filter((pairing) => pairing.round === round);
  const live = pairings.filter(({ verdict }) => !verdict);
  return [...live, ...pairings.filter(({ verdict }) => verdict).toReversed()].slice(
    0,
    Math.max(live.length, ARENA_RESULTS),
  );
}

export function PairingsBoard({ tournament, ...layout }: Props): ReactNode {
  const pairings = shownPairings(tournament);
  const rows = pairings.map((pairing) => {
    const [first, second] = pairing.players.map((name) => name && unlabelled(name));
    const look = (side: 0 | 1): string =>
      clsx(
        'flex-1 truncate',
        pairing.verdict && (hasWon(pairing, side) ? 'font-semibold text-gold-bright' : 'text-faint'),
      );
    return (
      <>
        <span className={clsx(look(0), 'text-right')}>{first}</span>
        <span
          className={clsx(
            'w-[2.6em] text-center text-[0.8em] font-semibold',
            pairing.verdict ? 'text-muted' : 'text-good',
          )}
        >
          {scoreline(pairing)}
        </span>
        <span className={look(1)}>{second}</span>
      </>
    );
  });
  const open = pairings.filter(({ verdict }) => !verdict).length;
  return (
    <Board
      title={open > 0 ? `Pairings: ${open} in play` : 'Results'}
      rows={rows}
      empty="Waiting for players"
      {...layout}
    />
  );
}
