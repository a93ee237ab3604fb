import clsx from 'clsx';
import { Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '@/app/_kit/api/client';
import { Button } from '@/app/_kit/ui/button';
import { Dialog } from '@/app/_kit/ui/dialog';
import { Select } from '@/app/_kit/ui/field';
import { Link } from '@/app/_kit/ui/link';
import { OUTCOMES } from '@/engine/tournaments';
import type { TournamentReport, ReportedPairing } from '@/server/modules/tournaments';
import { useAct } from '../../_parts/use-act';
import { describeOutcome, hasWon, roundName, scoreline } from '../../_parts/words';

const ARENA_PAGE = 50;
const HOW = {
  play: null,
  bye: null,
  time: 'At the time limit',
  forfeit: 'By forfeit',
  organiser: 'Set by the organiser',
};

interface RowProps {
  tournament: TournamentReport;
  pairing: ReportedPairing;
}

function SetResult({
  tournament: { id },
  pairing: { round, table, players, knockout, verdict, liveGameId },
}: RowProps): ReactNode {
  const [open, setOpen] = useState(false);
  const { act, busy } = useAct(id);
  return (
    <Dialog
      open={open}
      onOpenChange={setOpen}
      trigger={
        <Button variant="ghost" size="icon" aria-label={`Set the result of ${players.join(' against ')}`}>
          <Pencil aria-hidden />
        </Button>
      }
      title="Set the result"
      description={`${liveGameId ? 'Their game is stopped. ' : ''}Both players are told, the log will show it, and ratings do not change.`}
    >
      <div className="flex flex-col gap-2">
        {OUTCOMES.filter((outcome) => !(knockout && outcome === 'draw')).map((outcome) => (
          <Button
            key={outcome}
            disabled={busy || outcome === verdict?.outcome}
            onClick={() =>
              act(() => api.event.correct.mutate({ id, round, table, outcome }).then(() => setOpen(false)))
            }
          >
            {describeOutcome(outcome, players)}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

function Notes({ tournament, pairing: { verdict, gameIds, liveGameId } }: RowProps): ReactNode {
  const replays = tournament.listsShown ? gameIds.filter((id) => id !== liveGameId) : [];
  const idle = tournament.state === 'finished' ? 'Not finished' : !liveGameId && 'Waiting to begin';
  const note = verdict ? HOW[verdict.by] : idle;
  return (
    <p className="col-span-3 flex flex-wrap justify-center gap-x-4 text-xs text-faint *:py-1">
      {note && <span>{note}</span>}
      {replays.map((id, index) => (
        <Link key={id} href={`/replay/${id}`} className="link">
          Replay{gameIds.length > 1 && ` ${index + 1}`}
        </Link>
      ))}
      {liveGameId && (
        <Link href={`/game/${liveGameId}`} className="link">
          Watch live
        </Link>
      )}
    </p>
  );
}

export function PairingRows({
  tournament,
  pairings,
}: {
  tournament: TournamentReport;
  pairings: readonly ReportedPairing[];
}): ReactNode {
  return (
    <ul aria-label="Pairings" className="divide-y divide-line/70 text-sm">
      {pairings.map((pairing) => {
        const name = (side: 0 | 1): ReactNode => (
          <span
            translate="no"
            className={clsx(
              'truncate',
              side === 0 && 'text-right',
              hasWon(pairing, side) && 'font-semibold text-gold-bright',
            )}
          >
            {pairing.players[side]}
          </span>
        );
        return (
          <li
            key={`${pairing.round} ${pairing.table}`}
            className={clsx(
              'flex items-center px-1 py-2',
              tournament.me && pairing.numbers.includes(tournament.me.player) && 'bg-gold/5',
            )}
          >
            <div className="grid grow grid-cols-[1fr_3.5rem_1fr] items-center">
              {name(0)}
              <span className="text-center font-semibold text-muted tabular-nums">{scoreline(pairing)}</span>
              {name(1)}
              <Notes tournament={tournament} pairing={pairing} />
            </div>
            {tournament.organising && (
              <div className="w-10 shrink-0">
                {pairing.correctable && <SetResult tournament={tournament} pairing={pairing} />}
              </div>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function ArenaPairings({ tournament }: { tournament: TournamentReport }): ReactNode {
  const [shown, setShown] = useState(ARENA_PAGE);
  return (
    <>
      <PairingRows tournament={tournament} pairings={tournament.pairings.slice(-shown).toReversed()} />
      {tournament.pairings.length > shown && (
        <Button className="mt-3 w-full" onClick={() => setShown(shown + ARENA_PAGE)}>
          Show earlier matches
        </Button>
      )}
    </>
  );
}

export function Pairings({ tournament }: { tournament: TournamentReport }): ReactNode {
  // Null follows the latest round.
  const [chosen, setChosen] = useState<number | null>(null);
  if (tournament.plan.system === 'arena') return <ArenaPairings tournament={tournament} />;
  const round = chosen ?? tournament.round;
  const choose = (number: number): void => setChosen(number === tournament.round ? null : number);
  return (
    <>
      <Select
        aria-label="Round"
        value={round}
        onChange={({ target }) => choose(Number(target.value))}
        className="mb-3 sm:w-56"
      >
        {Array.from({ length: tournament.round }, (_, index) => (
          <option key={index} value={index + 1}>
            {roundName(tournament, index + 1)}
          </option>
        ))}
      </Select>
      <PairingRows
        tournament={tournament}
        pairings={tournament.pairings.filter((pairing) => pairing.round === round)}
      />
    </>
  );
}
