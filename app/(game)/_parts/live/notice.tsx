import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { trpc } from '@/app/_kit/api/client';
import type { SocketState } from '@/app/_kit/api/connection';
import { Button, ButtonLink } from '@/app/_kit/ui/button';
import { formatSeconds } from '@/app/_kit/ui/time';
import { toast } from '@/app/_kit/ui/toast';
import { useElapsed } from '@/app/_kit/ui/use-elapsed';
import { otherSeat } from '@/engine';
import type { GameReport } from '@/server/modules/game';
import { act } from './actions';
import type { TimedStatus } from './use-table-news';

/** A reload, or a moment without signal, is not worth a word to the opponent. */
const WORTH_TELLING_MS = 10_000;

function Choice({ text, children }: { text: string; children: ReactNode }): ReactNode {
  return (
    <span className="arming flex flex-wrap items-center justify-center gap-x-1.5 gap-y-1">
      {text}
      <span className="flex flex-wrap justify-center gap-1.5">{children}</span>
    </span>
  );
}

function DrawOffer({ gameId }: { gameId: string }): ReactNode {
  return (
    <Choice text="A draw is offered.">
      <Button size="sm" variant="primary" onClick={() => act('offerDraw', gameId)}>
        Accept draw
      </Button>
      <Button size="sm" onClick={() => act('declineDraw', gameId)}>
        Decline
      </Button>
    </Choice>
  );
}

interface ClaimProps {
  gameId: string;
  /** Of an opponent who is away. */
  status: TimedStatus;
  aborts: boolean;
  /** What to show until their absence is worth telling. */
  meanwhile: ReactNode;
}

function Claim({ gameId, status: { absent, claimInMs, at }, aborts, meanwhile }: ClaimProps): ReactNode {
  const elapsed = useElapsed(at);
  if (!absent || claimInMs === null || absent.forMs + elapsed < WORTH_TELLING_MS) return meanwhile;
  const left = claimInMs - elapsed;
  return (
    <Choice text="Your opponent has left.">
      <Button size="sm" variant="primary" disabled={left > 0} onClick={() => act('claimWin', gameId)}>
        {aborts ? 'Abort the game' : 'Claim the win'}
        {left > 0 && (
          <span aria-hidden className="tabular-nums">
            {formatSeconds(Math.ceil(left / 1000))}
          </span>
        )}
      </Button>
    </Choice>
  );
}

/** After a turn by days. */
function NextGame({ gameId }: { gameId: string }): ReactNode {
  const { data: games } = useQuery(trpc.game.byDays.queryOptions());
  const next = games?.find(({ id, yourTurn }) => yourTurn && id !== gameId);
  return (
    <Choice text="Their turn. You can leave.">
      <ButtonLink size="sm" variant={next && 'primary'} href={next ? `/game/${next.id}` : '/play'}>
        {next ? 'Your next game' : 'Lobby'}
      </ButtonLink>
    </Choice>
  );
}

interface NoticeProps {
  game: GameReport;
  status: TimedStatus | undefined;
  connection: SocketState;
}

/** The one thing, if any, that the viewer most needs to hear of. */
export function Notice({
  game: { id, seat, result, view, mayAbort, days },
  status,
  connection,
}: NoticeProps): ReactNode {
  const [blockKnown, setBlockKnown] = useState(false);
  const declined = seat !== null && status?.drawDeclined === seat;
  useEffect(() => {
    if (declined) toast('Your offer of a draw was declined.');
  }, [declined]);

  if (result) return null;
  if (connection === 'lost') return <span>Connection lost. Reconnecting…</span>;
  if (seat !== null && status) {
    const opponent = otherSeat(seat);
    const offer = status.drawOffer === opponent && <DrawOffer gameId={id} />;
    // The claim comes before a draw offer, or a losing player could hide it by offering and leaving. The menu can still
    // accept the offer.
    if (status.absent?.seat === opponent) {
      return <Claim gameId={id} status={status} aborts={mayAbort[opponent]} meanwhile={offer} />;
    }
    if (offer) return offer;
    if (days && view.active === opponent) return <NextGame gameId={id} />;
  }
  if (connection !== 'blocked' || blockKnown) return null;
  return (
    <Choice text="A proxy or firewall is blocking WebSockets. You can play, but moves come late, and emotes not at all.">
      <Button size="sm" onClick={() => setBlockKnown(true)}>
        OK
      </Button>
    </Choice>
  );
}
