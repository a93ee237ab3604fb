import clsx from 'clsx';
import { Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '@/app/_api/client';
import { Button } from '@/app/_components/ui/button';
import { Dialog } from '@/app/_components/ui/dialog';
import { Select } from '@/app/_components/ui/field';
import { Link } from '@/app/_components/ui/link';
import { OUTCOMES } from '@/engine/events';
import type { EventReport, ReportedPairing } from '@/server/features/events';
import { describeOutcome, hasWon, roundName, scoreline } from '../_parts/words';
import { useAct } from './use-act';

const ARENA_PAGE = 50;
const HOW = {
  play: null,
  bye: null,
  time: 'At the time limit',
  forfeit: 'By forfeit',
  organiser: 'Set by the organiser',
};

interface RowProps {
  event: EventReport;
  pairing: ReportedPairing;
}

function SetResult({
  event: { id },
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

function Notes({ event, pairing: { verdict, gameIds, liveGameId } }: RowProps): ReactNode {
  const replays = event.listsShown ? gameIds.filter((id) => id !== liveGameId) : [];
  const idle = event.state === 'finished' ? 'Not finished' : !liveGameId && 'Waiting to begin';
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
  event,
  pairings,
}: {
  event: EventReport;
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
              event.me && pairing.numbers.includes(event.me.player) && 'bg-gold/5',
            )}
          >
            <div className="grid grow grid-cols-[1fr_3.5rem_1fr] items-center">
              {name(0)}
              <span className="text-center font-semibold text-muted tabular-nums">{scoreline(pairing)}</span>
              {name(1)}
              <Notes event={event} pairing={pairing} />
            </div>
            {event.organising && (
              <div className="w-10 shrink-0">
                {pairing.correctable && <SetResult event={event} pairing={pairing} />}
              </div>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function ArenaPairings({ event }: { event: EventReport }): ReactNode {
  const [shown, setShown] = useState(ARENA_PAGE);
  return (
    <>
      <PairingRows event={event} pairings={event.pairings.slice(-shown).toReversed()} />
      {event.pairings.length > shown && (
        <Button className="mt-3 w-full" onClick={() => setShown(shown + ARENA_PAGE)}>
          Show earlier matches
        </Button>
      )}
    </>
  );
}

export function Pairings({ event }: { event: EventReport }): ReactNode {
  // Null follows the latest round.
  const [chosen, setChosen] = useState<number | null>(null);
  if (event.plan.system === 'arena') return <ArenaPairings event={event} />;
  const round = chosen ?? event.round;
  const choose = (number: number): void => setChosen(number === event.round ? null : number);
  return (
    <>
      <Select
        aria-label="Round"
        value={round}
        onChange={({ target }) => choose(Number(target.value))}
        className="mb-3 sm:w-56"
      >
        {Array.from({ length: event.round }, (_, index) => (
          <option key={index} value={index + 1}>
            {roundName(event, index + 1)}
          </option>
        ))}
      </Select>
      <PairingRows event={event} pairings={event.pairings.filter((pairing) => pairing.round === round)} />
    </>
  );
}
