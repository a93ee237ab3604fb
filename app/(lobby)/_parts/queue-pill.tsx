'use client';

import { useQuery } from '@tanstack/react-query';
import { Hourglass, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { trpc } from '@/app/_kit/api/client';
import { BackToGame } from '@/app/_kit/shell/back-to-game';
import { Link } from '@/app/_kit/ui/link';
import { Waited } from '@/app/_kit/ui/waited';
import { useLeaveQueue } from './use-leave-queue';

/** In the header: the way back to a live game, or the time spent in a queue. */
export function QueuePill(): ReactNode {
  const gameId = useQuery(trpc.queue.status.queryOptions()).data?.gameId;
  return gameId ? <BackToGame gameId={gameId} /> : <TicketPill />;
}

export function TicketPill(): ReactNode {
  const { data: status, dataUpdatedAt } = useQuery(trpc.queue.status.queryOptions());
  const { leave, leaving } = useLeaveQueue();
  if (status?.state !== 'waiting') return null;
  return (
    <div className="flex h-8 items-center rounded-full border border-gold-deep bg-gold/10 text-sm text-gold-bright">
      <Link href="/play" className="flex items-center gap-1.5 rounded-full pl-3">
        <Hourglass aria-hidden className="size-4 motion-safe:animate-pulse" />
        <span className="sr-only">In the {status.mode} queue for</span>
        <Waited ms={status.waitedMs} at={dataUpdatedAt} />
      </Link>
      <button
        type="button"
        aria-label="Leave the queue"
        disabled={leaving}
        onClick={leave}
        className="grid size-8 place-items-center rounded-full text-muted hover:text-ink disabled:opacity-45"
      >
        <X aria-hidden className="size-4" />
      </button>
    </div>
  );
}
