'use client';

import { useQuery } from '@tanstack/react-query';
import { Handshake } from 'lucide-react';
import type { ReactNode } from 'react';
import { api, trpc } from '@/app/_kit/api/client';
import { usePlayer, useSite } from '@/app/_kit/api/viewer';
import { ButtonLink } from '@/app/_kit/ui/button';
import { Panel } from '@/app/_kit/ui/panel';
import { GuestButton } from '../_parts/guest-button';
import { InGame } from './in-game';
import { Lead } from './lead';

/** In Open, the deck stays playable if its guest signs up while waiting. */
async function sendLink(deckId: string): Promise<string> {
  return `/challenge/${(await api.challenge.create.mutate({ deckId, format: 'open' })).id}`;
}

/** The top of the lobby for a guest or a visitor. */
export function GuestPlay({ rival }: { rival: ReactNode }): ReactNode {
  const { guests } = useSite();
  const seated = usePlayer() !== null;
  const { data: status } = useQuery(trpc.queue.status.queryOptions(undefined, { enabled: seated }));
  if (status?.gameId) return <InGame gameId={status.gameId} />;
  return (
    <>
      <Lead counts={null} rival={rival} />
      <Panel className="flex flex-wrap items-center gap-3 max-sm:*:grow">
        <p className="grow basis-56 text-sm text-muted">
          An account brings cards of your own, a rating and ranked games.
        </p>
        {(guests || seated) && (
          <GuestButton format="open" begin={sendLink}>
            <Handshake aria-hidden /> Challenge a friend
          </GuestButton>
        )}
        <ButtonLink href="/sign-up">Create an account</ButtonLink>
      </Panel>
    </>
  );
}
