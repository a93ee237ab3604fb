import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { TournamentReport, ReportedPairing } from '@/server/modules/tournaments';
import { hasWon, roundName } from './words';

function winnerName(pairing: ReportedPairing | undefined): string | null {
  if (!pairing?.verdict || pairing.verdict.outcome === 'neither') return null;
  return pairing.players[hasWon(pairing, 0) ? 0 : 1];
}

function Line({ name, pairing, side }: { name: string | null; pairing?: ReportedPairing; side: 0 | 1 }): ReactNode {
  const won = pairing && hasWon(pairing, side);
  return (
    <div
      className={clsx(
        'flex h-[1.7em] items-center justify-between gap-[0.4em] px-[0.5em]',
        won && 'font-semibold text-gold-bright',
        pairing?.verdict && !won && 'text-faint',
      )}
    >
      <span translate="no" className="truncate">
        {name ?? (pairing && 'bye')}
      </span>
      {pairing && pairing.gameIds.length > 0 && <span className="tabular-nums">{pairing.score[side]}</span>}
    </div>
  );
}

/** The last `mostRounds` of the knockout, with the matches to come as far as they are known. It is sized by the text around it. */
export function Bracket({
  tournament,
  mostRounds = Infinity,
}: {
  tournament: TournamentReport;
  mostRounds?: number;
}): ReactNode {
  const { swiss, knockout } = tournament.schedule;
  const find = (round: number, table: number): ReportedPairing | undefined =>
    tournament.pairings.find((each) => each.knockout && each.round === round && each.table === table);
  const rounds = Array.from({ length: knockout }, (_, index) => ({
    round: swiss + index + 1,
    tables: 2 ** (knockout - index - 1),
  }));
  return (
    <div className="flex h-full gap-[1.4em]">
      {rounds.slice(-mostRounds).map(({ round, tables }, column) => (
        <section key={round} className="flex max-w-[16em] min-w-[8em] flex-1 flex-col">
          <h3 className="mb-[0.4em] text-center text-[0.75em] font-semibold tracking-widest text-faint uppercase">
            {roundName(tournament, round)}
          </h3>
          <ol className="flex grow flex-col">
            {Array.from({ length: tables }, (_, index) => {
              const pairing = find(round, index + 1);
              const names = pairing?.players ?? [1, 2].map((from) => winnerName(find(round - 1, 2 * index + from)));
              return (
                <li key={index} className="relative flex flex-1 items-center py-[0.15em]">
                  {column > 0 && (
                    <span
                      aria-hidden
                      className="absolute top-1/4 -left-[1.4em] h-1/2 w-[0.7em] rounded-r-[0.3em] border border-l-0 border-line-strong after:absolute after:top-1/2 after:left-full after:w-[0.7em] after:border-t after:border-line-strong"
                    />
                  )}
                  <div
                    className={clsx(
                      'w-full divide-y divide-line rounded-[0.4em] border bg-night/70',
                      pairing?.liveGameId ? 'border-good/70' : 'border-line-strong/60',
                    )}
                  >
                    <Line name={names[0] ?? null} pairing={pairing} side={0} />
                    <Line name={names[1] ?? null} pairing={pairing} side={1} />
                  </div>
                </li>
              );
            })}
          </ol>
        </section>
      ))}
    </div>
  );
}
