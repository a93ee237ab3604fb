'use client';

import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { codeOf, trpc } from '@/app/_kit/api/client';
import { useFollowed } from '@/app/_kit/api/use-followed';
import { usePlayer, useSite } from '@/app/_kit/api/viewer';
import { Button, ButtonLink } from '@/app/_kit/ui/button';
import { CopyButton } from '@/app/_kit/ui/copy-button';
import { Link } from '@/app/_kit/ui/link';
import { Panel } from '@/app/_kit/ui/panel';
import { Notice } from '@/app/_kit/ui/states';
import { DeckField, useDeckChoice } from '@/app/(collection)/_parts/deck-choice';
import { describeClock, describeLeaving } from '@/app/(game)/_parts/clock-words';
import { SetChoice } from '@/app/(workshop)/_parts/set-choice';
import type { CardId } from '@/engine';
import { FORMATS } from '@/engine/collection';
import type { Challenge } from '@/server/modules/lobby';
import { GuestButton } from '../../_parts/guest-button';
import { useCloseChallenge } from '../../_parts/use-close-challenge';
import { acceptOnLoad, useMeeting } from '../../_parts/use-meeting';

const ENDINGS = {
  accepted: 'This challenge was accepted.',
  declined: 'This challenge was declined.',
  withdrawn: 'This challenge was withdrawn.',
  expired: 'This challenge has expired.',
};

function Terms({ clock, days, rated, withBot, withGuest, format, setName, rematchOf }: Challenge): ReactNode {
  const forGuest = usePlayer()?.guest;
  const rating = rated ? `Rated${days ? ' by days' : ''}` : 'Unrated';
  const terms = {
    Clock: (
      <>
        {describeClock(clock, days)}
        {!days && <span className="block text-xs font-normal text-muted">{describeLeaving(clock)}</span>}
      </>
    ),
    Format: (
      <>
        {FORMATS[format].name}
        <span className="block text-xs font-normal text-muted">{FORMATS[format].description}</span>
      </>
    ),
    ...(setName && { 'Player-made set': setName }),
    Seats: rematchOf ? 'Swapped' : 'Drawn at random',
    Stakes: `${rating}, ${format === 'standard' && !withBot && !withGuest && !forGuest ? 'usual' : 'no'} rewards`,
  };
  return (
    <dl className="grid grid-cols-[auto_1fr] gap-x-5 gap-y-2 text-sm">
      {Object.entries(terms).map(([term, value]) => (
        <div key={term} className="contents">
          <dt className="whitespace-nowrap text-muted">{term}</dt>
          <dd className="text-right font-medium">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Sent({ id, to, listed, days, format, deckId }: Challenge): ReactNode {
  const withdraw = useCloseChallenge(id);
  const deck = useQuery(trpc.deck.list.queryOptions()).data?.find((each) => each.id === deckId);
  const who = listed ? 'It is in the lobby, and anyone' : 'The first person';
  return (
    <>
      <Notice>
        {to ? `Waiting for ${to} to answer.` : `${who} with this page's link can accept.`}{' '}
        {days
          ? 'You need not stay: the game will wait for you in the lobby.'
          : 'Keep this site open, and we will bring you to the table.'}
      </Notice>
      {deck && !deck.playable[format] && (
        <Notice tone="danger">
          The game cannot begin until{' '}
          <Link href={`/decks/${deck.id}`} className="link">
            {deck.name}
          </Link>{' '}
          is ready again.
        </Notice>
      )}
      <CopyButton text={() => location.href}>Copy the link</CopyButton>
      <Button variant="ghost" {...withdraw}>
        Withdraw
      </Button>
    </>
  );
}

function Received(challenge: Challenge): ReactNode {
  const choice = useDeckChoice(challenge.format);
  const meeting = useMeeting(challenge);
  const decline = useCloseChallenge(challenge.id);
  const { deckId } = choice;
  const [made, setMade] = useState<CardId[]>([]);
  const { id, setName, rematchOf } = challenge;
  const { data: set } = useQuery(trpc.challenge.set.queryOptions({ id }, { enabled: setName !== null && !rematchOf }));
  return (
    <>
      <fieldset disabled={meeting.busy} className="flex min-w-0 flex-col gap-4">
        <DeckField choice={choice} />
        {set && <SetChoice set={set} choice={choice} made={made} onChange={setMade} />}
      </fieldset>
      <Button
        variant="primary"
        size="lg"
        disabled={!deckId}
        busy={meeting.busy}
        onClick={() => deckId && meeting.accept(deckId, made)}
      >
        {meeting.waiting ? 'Waiting' : challenge.rated ? 'Accept rated game' : 'Accept'}
      </Button>
      {meeting.error && <Notice tone="danger">{meeting.error}</Notice>}
      {meeting.waiting && (
        <>
          <Notice>{meeting.waiting}</Notice>
          <Button onClick={meeting.stop}>Stop waiting</Button>
        </>
      )}
      {challenge.to && !meeting.waiting && (
        <Button variant="ghost" {...decline}>
          Decline
        </Button>
      )}
    </>
  );
}

function Answer(challenge: Challenge): ReactNode {
  const player = usePlayer();
  const { guests } = useSite();
  const { id, status, gameId, mine, to, rated, listed, format } = challenge;
  const forMembers = rated || listed;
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
  if (player && to && to !== player.name) return <Notice>Only {to} can accept.</Notice>;
  if (player && !(player.guest && forMembers)) return <Received {...challenge} />;
  const next = `?next=${encodeURIComponent(`/challenge/${id}`)}`;
  return (
    <>
      {guests && !forMembers && !to ? (
        <GuestButton variant="primary" size="lg" format={format} begin={(deckId) => acceptOnLoad(id, deckId)}>
          Play as a guest
        </GuestButton>
      ) : (
        <ButtonLink href={`/sign-up${next}`} variant="primary" size="lg">
          Sign up to accept
        </ButtonLink>
      )}
      <ButtonLink href={`/sign-in${next}`} variant="ghost">
        I already have an account
      </ButtonLink>
    </>
  );
}

export function ChallengeCard({ initial }: { initial: Challenge }): ReactNode {
  const { data: challenge = initial, error } = useFollowed(trpc.challenge.get.queryOptions({ id: initial.id }));
  // A challenge goes with the account of either player.
  const status = codeOf(error) === 'NOT_FOUND' ? 'withdrawn' : challenge.status;
  return (
    <Panel className="flex flex-col gap-4 wrap-anywhere">
      <Terms {...initial} />
      <Answer {...challenge} status={status} />
    </Panel>
  );
}
