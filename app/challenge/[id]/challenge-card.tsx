'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { messageOf, trpc } from '@/app/_api/client';
import { useViewer } from '@/app/_api/viewer';
import { DeckField, useDeckChoice } from '@/app/_components/online/deck-choice';
import { describeClock } from '@/app/_components/online/time';
import { Button, ButtonLink } from '@/app/_components/ui/button';
import { CopyButton } from '@/app/_components/ui/copy-button';
import { Panel } from '@/app/_components/ui/panel';
import { Notice } from '@/app/_components/ui/states';
import { toastError } from '@/app/_components/ui/toast';
import { FORMATS } from '@/engine/collection';
import type { Challenge } from '@/server/features/challenges';

const ENDINGS = {
  accepted: 'This challenge was accepted.',
  declined: 'This challenge was declined.',
  withdrawn: 'This challenge was withdrawn.',
  expired: 'This challenge has expired.',
};

function Terms({ clock, format, rematchOf }: Challenge): ReactNode {
  const terms = {
    Clock: describeClock(clock),
    Format: (
      <>
        {FORMATS[format].name}
        <span className="block text-xs font-normal text-muted">{FORMATS[format].description}</span>
      </>
    ),
    Seats: rematchOf ? 'Swapped' : 'Drawn at random',
    Stakes: format === 'standard' ? 'Unrated, usual rewards' : 'Unrated, no rewards',
  };
  return (
    <dl className="grid grid-cols-[auto_1fr] gap-x-5 gap-y-2 text-sm">
      {Object.entries(terms).map(([term, value]) => (
        <div key={term} className="contents">
          <dt className="text-muted">{term}</dt>
          <dd className="text-right font-medium">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function CloseButton({ id, children }: { id: string; children: string }): ReactNode {
  const close = useMutation(trpc.challenge.close.mutationOptions({ onError: toastError }));
  return (
    <Button variant="ghost" busy={close.isPending} onClick={() => close.mutate({ id })}>
      {children}
    </Button>
  );
}

function Sent({ id, to, listed }: Challenge): ReactNode {
  const who = listed ? 'It is in the lobby, and anyone' : 'The first person';
  return (
    <>
      <Notice>
        {to ? `Waiting for ${to} to answer.` : `${who} with this page's link can accept.`} We will bring you to the
        table.
      </Notice>
      <CopyButton text={() => location.href}>Copy the link</CopyButton>
      <CloseButton id={id}>Withdraw</CloseButton>
    </>
  );
}

function Received({ id, to, format }: Challenge): ReactNode {
  const router = useRouter();
  const choice = useDeckChoice(format);
  const accept = useMutation(
    trpc.challenge.accept.mutationOptions({ onSuccess: ({ gameId }) => router.push(`/game/${gameId}`) }),
  );
  const { deckId } = choice;
  return (
    <>
      <DeckField choice={choice} />
      {accept.error && <Notice tone="danger">{messageOf(accept.error)}</Notice>}
      <Button
        variant="primary"
        size="lg"
        disabled={!deckId}
        busy={accept.isPending || accept.isSuccess}
        onClick={() => deckId && accept.mutate({ id, deckId })}
      >
        Accept
      </Button>
      {to && <CloseButton id={id}>Decline</CloseButton>}
    </>
  );
}

function Answer(challenge: Challenge): ReactNode {
  const viewer = useViewer();
  const { id, status, gameId, mine, to } = challenge;
  if (status !== 'open') {
    return (
      <>
        <Notice>{ENDINGS[status]}</Notice>
        <ButtonLink href={gameId ? `/game/${gameId}` : '/play'}>
          {gameId ? 'Go to the game' : 'Go to the lobby'}
        </ButtonLink>
      </>
    );
  }
  if (mine) return <Sent {...challenge} />;
  if (viewer) return to && to !== viewer.name ? <Notice>Only {to} can accept.</Notice> : <Received {...challenge} />;
  const next = `?next=${encodeURIComponent(`/challenge/${id}`)}`;
  return (
    <>
      <ButtonLink href={`/sign-up${next}`} variant="primary" size="lg">
        Sign up to accept
      </ButtonLink>
      <ButtonLink href={`/sign-in${next}`} variant="ghost">
        I already have an account
      </ButtonLink>
    </>
  );
}

export function ChallengeCard({ initial }: { initial: Challenge }): ReactNode {
  const { data: challenge } = useQuery({
    ...trpc.challenge.get.queryOptions({ id: initial.id }),
    refetchInterval: 10_000,
  });
  return (
    <Panel className="flex flex-col gap-4">
      <Terms {...initial} />
      <Answer {...(challenge ?? initial)} />
    </Panel>
  );
}
