'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import { Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { trpc } from '@/app/_kit/api/client';
import { Button, ButtonLink } from '@/app/_kit/ui/button';
import { Empty } from '@/app/_kit/ui/states';
import { toastError } from '@/app/_kit/ui/toast';
import type { QueueMode } from '@/server/modules/game';

/** A bot does not mind being left, so a game against one can be given up for a place in a queue. */
export function InGame({ gameId, onQueue }: { gameId: string; onQueue?: (mode: QueueMode) => void }): ReactNode {
  const { data: game } = useQuery(trpc.game.get.queryOptions({ gameId }));
  const concede = useMutation(trpc.game.concede.mutationOptions({ onError: toastError }));
  const queues = game?.mode === 'bot' && onQueue ? (['ranked', 'casual'] as const) : [];
  const opponent = game?.players[game.seat === 0 ? 1 : 0].name;
  return (
    <div className="panel">
      <Empty
        title="You are in a game"
        icon={<Swords />}
        action={
          <>
            <ButtonLink href={`/game/${gameId}`} variant="primary">
              Return to the table
            </ButtonLink>
            {queues.map((mode) => (
              <Button
                key={mode}
                disabled={concede.isPending}
                onClick={() =>
                  void concede.mutateAsync({ gameId }).then(
                    () => onQueue?.(mode),
                    () => undefined,
                  )
                }
              >
                Concede and play {mode}
              </Button>
            ))}
          </>
        }
      >
        {opponent && <span className="wrap-anywhere">{opponent} is waiting for you.</span>}
      </Empty>
    </div>
  );
}
