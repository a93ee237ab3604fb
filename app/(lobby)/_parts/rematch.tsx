'use client';

import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { messageOf, type Outputs, queryClient, trpc } from '@/app/_kit/api/client';
import { useFollowed } from '@/app/_kit/api/use-followed';
import { Button } from '@/app/_kit/ui/button';
import type { Challenge } from '@/server/modules/lobby';
import { useCloseChallenge } from './use-close-challenge';
import { useMeeting } from './use-meeting';

function describe({ offer, absence }: Outputs['challenge']['rematchStatus'], opponent: string): string | undefined {
  const gone = absence && (absence === 'away' ? `${opponent} has left.` : `${opponent} is in another game.`);
  if (offer?.status === 'accepted') return undefined;
  if (offer?.status === 'declined' && offer.mine)
    return `${opponent} declined the rematch${absence ? ', and has left' : ''}.`;
  if (offer?.status === 'expired') return `The rematch offer expired. ${gone ?? ''}`;
  if (gone) return gone;
  if (offer?.status === 'withdrawn' && !offer.mine) return `${opponent} withdrew the rematch offer.`;
  if (offer?.status === 'open')
    return offer.mine ? `Waiting for ${opponent}.` : `${opponent} wants a ${offer.rated ? 'rated ' : ''}rematch.`;
}

/** The status line keeps its height when empty, so that a message moves no button. */
function Line({ text, children }: { text: string | undefined; children?: ReactNode }): ReactNode {
  return (
    <div className="arming order-first flex min-h-10 basis-full! items-center justify-center gap-2 text-sm text-muted">
      <p role="status" className="min-w-0 wrap-anywhere">
        {text}
      </p>
      {children}
    </div>
  );
}

function Answer({ offer, deckId, text }: { offer: Challenge; deckId: string; text?: string }): ReactNode {
  const meeting = useMeeting(offer);
  const decline = useCloseChallenge(offer.id);
  return (
    <>
      <Line text={meeting.error ?? meeting.waiting ?? text}>
        <Button variant="ghost" size="sm" {...decline}>
          Decline
        </Button>
      </Line>
      <Button variant="primary" busy={meeting.busy} onClick={() => meeting.accept(deckId)}>
        Accept rematch
      </Button>
    </>
  );
}

function Offered({ offer, text }: { offer: Challenge; text?: string }): ReactNode {
  const withdraw = useCloseChallenge(offer.id);
  return (
    <>
      <Line text={text}>
        <Button variant="ghost" size="sm" {...withdraw}>
          Withdraw
        </Button>
      </Line>
      <Button variant="primary" disabled>
        Rematch offered
      </Button>
    </>
  );
}

/** For the row of buttons on a result screen. `deckId` is the deck that the reader played. */
export function Rematch({ gameId, deckId, opponent }: { gameId: string; deckId: string; opponent: string }): ReactNode {
  const { data: status } = useFollowed(trpc.challenge.rematchStatus.queryOptions({ gameId }));
  const ask = useMutation(
    trpc.challenge.rematch.mutationOptions({
      onSuccess: () => queryClient.invalidateQueries(trpc.challenge.pathFilter()),
    }),
  );
  const text = status && describe(status, opponent);
  const offer = status?.offer;
  if (offer?.status === 'open') {
    return offer.mine ? <Offered offer={offer} text={text} /> : <Answer offer={offer} deckId={deckId} text={text} />;
  }
  return (
    <>
      <Line text={ask.error ? messageOf(ask.error) : text} />
      <Button variant="primary" busy={ask.isPending} onClick={() => ask.mutate({ gameId })}>
        Rematch
      </Button>
    </>
  );
}
