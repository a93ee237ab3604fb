import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { trpc } from '@/app/_kit/api/client';
import { useConnection } from '@/app/_kit/api/connection';
import { Loaded } from '@/app/_kit/ui/loaded';
import { Notice } from '@/app/_kit/ui/states';
import { Countdown } from '@/app/(tournaments)/_parts/countdown';
import { type LiveTournament, POLL_MS } from '@/app/(tournaments)/_parts/use-tournament';
import { Builder } from './builder';
import { DraftTable } from './draft-table';

/** The player's part in a draft, or in building a deck. */
export function OwnCards({ tournament: { id, plan, paused } }: { tournament: LiveTournament }): ReactNode {
  const query = useQuery(
    trpc.event.cards.queryOptions(
      { id },
      { gcTime: 0, ...(useConnection() !== 'open' && { refetchInterval: POLL_MS }) },
    ),
  );
  const at = query.dataUpdatedAt;
  return (
    <Loaded query={query}>
      {({ draft, remainingMs, ...cards }) => {
        if (remainingMs === null)
          return <Notice>Your cards are dealt. You can build your deck when the draft is over.</Notice>;
        const clock = (
          <span className="text-xl font-bold">
            {paused && <span className="mr-2 text-sm text-danger">Paused</span>}
            <Countdown ms={remainingMs} at={at} paused={paused} urgent={draft ? 8 : 45} />
          </span>
        );
        if (!draft) return <Builder id={id} saved={cards} sealed={plan.decks === 'sealed'} clock={clock} />;
        return (
          <DraftTable id={id} draft={draft} pool={cards.pool} clock={clock} dueAt={paused ? null : at + remainingMs} />
        );
      }}
    </Loaded>
  );
}
