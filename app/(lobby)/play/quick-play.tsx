'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import { Coffee, Crown, Handshake } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { isTransient, messageOf, queryClient, trpc } from '@/app/_kit/api/client';
import { useFollowed } from '@/app/_kit/api/use-followed';
import { Button } from '@/app/_kit/ui/button';
import { Loaded } from '@/app/_kit/ui/loaded';
import { Panel } from '@/app/_kit/ui/panel';
import { Notice } from '@/app/_kit/ui/states';
import { DeckField, useDeckChoice } from '@/app/(collection)/_parts/deck-choice';
import type { QueueMode } from '@/server/modules/game';
import { ChallengeDialog } from '../_parts/challenge-dialog';
import { InGame } from './in-game';
import { Lead } from './lead';
import { Waiting } from './waiting';

const QUEUES = [
  { mode: 'ranked', title: 'Ranked', Icon: Crown },
  { mode: 'casual', title: 'Casual', Icon: Coffee },
] as const;

const NOT_JOINED = 'The server did not answer, so you are not in the queue. Check your connection, and try again.';

/** The top of a member's lobby. `rival` offers their next game on the ladder. */
export function QuickPlay({ rival }: { rival: ReactNode }): ReactNode {
  const status = useQuery(trpc.queue.status.queryOptions());
  const { data: counts = null } = useFollowed(trpc.queue.counts.queryOptions());
  const choice = useDeckChoice('standard');
  const join = useMutation(
    trpc.queue.join.mutationOptions({ onSuccess: () => queryClient.invalidateQueries(trpc.queue.pathFilter()) }),
  );
  // An error is about the state in which it came: the ticket may have been taken, and only the answer lost.
  const { reset } = join;
  useEffect(reset, [reset, status.data?.state]);
  const { deckId } = choice;
  const queueFor = deckId && !join.isPending ? (mode: QueueMode): void => join.mutate({ deckId, mode }) : undefined;

  const idle = (
    <>
      <Lead counts={counts} rival={rival} onQueue={queueFor} />
      <Panel className="flex flex-col gap-3">
        <DeckField choice={choice} />
        <div className="grid grid-cols-2 gap-3 sm:grid-cols-3">
          {QUEUES.map(({ mode, title, Icon }) => (
            <Button key={mode} aria-label={`Play ${mode}`} disabled={!queueFor} onClick={() => queueFor?.(mode)}>
              <Icon aria-hidden /> {title}
              {Boolean(counts?.[mode]) && <span className="text-good">{counts?.[mode]} waiting</span>}
            </Button>
          ))}
          <ChallengeDialog
            trigger={
              <Button className="max-sm:col-span-full">
                <Handshake aria-hidden /> Challenge a friend
              </Button>
            }
          />
        </div>
        {join.error && <Notice tone="danger">{isTransient(join.error) ? NOT_JOINED : messageOf(join.error)}</Notice>}
      </Panel>
    </>
  );

  return (
    <Loaded query={status}>
      {(now) => {
        if (now.state === 'playing') return <InGame gameId={now.gameId} onQueue={queueFor} />;
        if (now.state === 'idle') return idle;
        return (
          <>
            <Waiting ticket={now} at={status.dataUpdatedAt} />
            {rival}
          </>
        );
      }}
    </Loaded>
  );
}
