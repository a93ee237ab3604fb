'use client';

import { Hourglass, Puzzle } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Outputs } from '@/app/_kit/api/client';
import { useReachable } from '@/app/_kit/api/connection';
import { Button, ButtonLink } from '@/app/_kit/ui/button';
import { Notice } from '@/app/_kit/ui/states';
import { useElapsed } from '@/app/_kit/ui/use-elapsed';
import { Waited } from '@/app/_kit/ui/waited';
import type { QueueStatus } from '@/server/modules/lobby';
import { BotGameForm } from '../_parts/bot-game-form';
import { useLeaveQueue } from '../_parts/use-leave-queue';

const OFFER_BOT_AFTER_MS = 15_000;

interface WaitingProps {
  ticket: Extract<QueueStatus, { state: 'waiting' }>;
  /** When the ticket was read. */
  at: number;
  counts: Outputs['queue']['counts'] | undefined;
}

export function Waiting({ ticket, at, counts }: WaitingProps): ReactNode {
  const { leave, leaving } = useLeaveQueue();
  const reachable = useReachable();
  const quiet = ticket.waitedMs + useElapsed(at) >= OFFER_BOT_AFTER_MS;
  return (
    <div className="flex flex-col items-center gap-3 py-6 text-center">
      <Hourglass aria-hidden className="size-10 text-gold motion-safe:animate-pulse" strokeWidth={1.5} />
      <h2 className="font-display text-xl font-bold text-parchment">Finding a {ticket.mode} opponent</h2>
      <p className="gilded font-display text-5xl font-bold">
        <Waited ms={ticket.waitedMs} at={at} />
      </p>
      <p className="text-sm text-muted">
        {counts && `${Math.max(1, counts[ticket.mode])} in this queue, ${counts.playing} playing. `}
        Look around meanwhile: we will bring you to the table.
      </p>
      <div className="flex flex-wrap justify-center gap-2">
        <ButtonLink href="/puzzles">
          <Puzzle aria-hidden /> Solve puzzles meanwhile
        </ButtonLink>
        <Button busy={leaving} onClick={leave}>
          Cancel
        </Button>
      </div>
      {!reachable && <Notice tone="danger">You are offline. Your place is kept for about half a minute.</Notice>}
      {quiet && reachable && (
        <div role="status" className="mt-2 flex animate-rise flex-col items-center gap-3 border-t border-line pt-5">
          <p className="text-sm text-muted">It is quiet just now. A bot is always ready.</p>
          <BotGameForm deckId={ticket.deckId} format="standard" compact />
        </div>
      )}
    </div>
  );
}
