'use client';

import { Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { useReachable } from '@/app/_kit/api/connection';
import { Button } from '@/app/_kit/ui/button';
import { Link } from '@/app/_kit/ui/link';
import { Panel } from '@/app/_kit/ui/panel';
import { Notice } from '@/app/_kit/ui/states';
import { Waited } from '@/app/_kit/ui/waited';
import type { QueueStatus } from '@/server/modules/lobby';
import { useLeaveQueue } from '../_parts/use-leave-queue';

interface WaitingProps {
  ticket: Extract<QueueStatus, { state: 'waiting' }>;
  /** When the ticket was read. */
  at: number;
}

export function Waiting({ ticket, at }: WaitingProps): ReactNode {
  const { leave, leaving } = useLeaveQueue();
  const reachable = useReachable();
  return (
    <Panel className="flex flex-col items-center gap-3 text-center">
      <Hourglass aria-hidden className="size-8 text-gold motion-safe:animate-pulse" strokeWidth={1.5} />
      <h2 className="font-display text-xl font-bold text-parchment">Finding a {ticket.mode} opponent</h2>
      <p className="gilded font-display text-4xl font-bold">
        <Waited ms={ticket.waitedMs} at={at} />
      </p>
      <p className="text-sm text-muted">
        Play a rival meanwhile, and we will bring you to the table. Or leave, and{' '}
        <Link href="/settings#notices" className="link">
          be called when someone is waiting
        </Link>
        .
      </p>
      <Button busy={leaving} onClick={leave}>
        Cancel
      </Button>
      {!reachable && <Notice tone="danger">You are offline. Your place is kept for about half a minute.</Notice>}
    </Panel>
  );
}
