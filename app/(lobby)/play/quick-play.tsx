'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import { Bot, Coffee, Crown, Handshake } from 'lucide-react';
import { parseAsString } from 'nuqs';
import { type ReactNode, useEffect, useState } from 'react';
import { isTransient, messageOf, queryClient, trpc } from '@/app/_kit/api/client';
import { useFollowed } from '@/app/_kit/api/use-followed';
import { DeckCover } from '@/app/_kit/card/deck-cover';
import { Button } from '@/app/_kit/ui/button';
import { Dialog } from '@/app/_kit/ui/dialog';
import { Loaded } from '@/app/_kit/ui/loaded';
import { Panel } from '@/app/_kit/ui/panel';
import { Notice } from '@/app/_kit/ui/states';
import { useAddress } from '@/app/_kit/ui/use-address';
import { useHydrated } from '@/app/_kit/ui/use-hydrated';
import { DeckField, useDeckChoice } from '@/app/(collection)/_parts/deck-choice';
import { FormatField } from '@/app/(collection)/_parts/format-field';
import type { FormatId } from '@/engine/collection';
import type { QueueMode } from '@/server/modules/game';
import { BotGameForm } from '../_parts/bot-game-form';
import { ChallengeDialog } from '../_parts/challenge-dialog';
import { InGame } from './in-game';
import { Waiting } from './waiting';

const ADDRESS = { bot: parseAsString };

const QUEUES = [
  { mode: 'ranked', title: 'Ranked', about: 'Play for your rating', Icon: Crown },
  { mode: 'casual', title: 'Casual', about: 'Nothing at stake', Icon: Coffee },
] as const;

const NOT_JOINED = 'The server did not answer, so you are not in the queue. Check your connection, and try again.';

function BotChoice(): ReactNode {
  const [format, setFormat] = useState<FormatId>('anything');
  const choice = useDeckChoice(format);
  return (
    <div className="flex flex-col gap-3">
      <FormatField value={format} onChange={setFormat} />
      <DeckField choice={choice} />
      {choice.deckId && <BotGameForm key={format} deckId={choice.deckId} format={format} />}
    </div>
  );
}

export function QuickPlay(): ReactNode {
  const status = useQuery(trpc.queue.status.queryOptions());
  const { data: counts } = useFollowed(trpc.queue.counts.queryOptions());
  const choice = useDeckChoice('standard');
  const join = useMutation(
    trpc.queue.join.mutationOptions({ onSuccess: () => queryClient.invalidateQueries(trpc.queue.pathFilter()) }),
  );
  // In the address, so that practice can lead here.
  const [{ bot }, setAddress] = useAddress(ADDRESS);
  // An error is about the state in which it came: the ticket may have been taken, and only the answer lost.
  const { reset } = join;
  useEffect(reset, [reset, status.data?.state]);
  const { deckId } = choice;
  const awake = useHydrated();
  const queueFor = (mode: QueueMode): void => void (deckId && join.mutate({ deckId, mode }));

  const idle = (
    <div className="flex flex-col gap-4">
      <div className="-mx-4 -mt-4 -mb-4 h-32 overflow-hidden rounded-t-xl mask-b-from-55% sm:-mx-5 sm:-mt-5">
        <DeckCover cards={choice.decks?.find(({ id }) => id === deckId)?.cards ?? []} />
      </div>
      <div className="relative">
        <DeckField choice={choice} />
      </div>
      <div className="grid grid-cols-2 gap-3">
        {QUEUES.map(({ mode, title, about, Icon }) => (
          <button
            key={mode}
            type="button"
            aria-label={`Play ${mode}`}
            disabled={!awake || !deckId || join.isPending}
            onClick={() => queueFor(mode)}
            className="group flex flex-col items-center gap-1 rounded-xl border border-gold-deep bg-radial-[at_50%_0%] from-gold/20 to-night/60 px-2 py-6 transition hover:border-gold hover:shadow-glow disabled:opacity-50 sm:py-8"
          >
            <Icon aria-hidden className="mb-1 size-10 text-gold transition group-hover:scale-110" strokeWidth={1.5} />
            <span className="gilded font-display text-2xl font-bold">{title}</span>
            <span className="text-sm text-muted">{about}</span>
            <span className="h-4 text-xs text-faint">{counts && `${counts[mode]} waiting`}</span>
          </button>
        ))}
      </div>
      {join.error && <Notice tone="danger">{isTransient(join.error) ? NOT_JOINED : messageOf(join.error)}</Notice>}
      <div className="grid gap-3 sm:grid-cols-2">
        <ChallengeDialog
          trigger={
            <Button>
              <Handshake aria-hidden /> Challenge a friend
            </Button>
          }
        />
        <Dialog
          title="Play a bot"
          open={bot !== null}
          onOpenChange={(open) => setAddress({ bot: open ? '1' : null })}
          description="Unrated and untimed, and kept in your history."
          trigger={
            <Button>
              <Bot aria-hidden /> Play a bot
            </Button>
          }
        >
          <BotChoice />
        </Dialog>
      </div>
    </div>
  );

  return (
    <Panel>
      <Loaded query={status}>
        {(now) => {
          if (now.state === 'playing') return <InGame gameId={now.gameId} onQueue={deckId ? queueFor : undefined} />;
          return now.state === 'waiting' ? <Waiting ticket={now} at={status.dataUpdatedAt} counts={counts} /> : idle;
        }}
      </Loaded>
    </Panel>
  );
}
