import type { ReactNode } from 'react';
import { api } from '@/app/_api/client';
import { Button } from '@/app/_components/ui/button';
import { toastError } from '@/app/_components/ui/toast';

export function DrawOffer({ gameId }: { gameId: string }): ReactNode {
  return (
    <span className="flex flex-wrap items-center justify-center gap-2">
      A draw is offered.
      <Button size="sm" variant="primary" onClick={() => void api.game.offerDraw.mutate({ gameId }).catch(toastError)}>
        Accept draw
      </Button>
      <Button size="sm" onClick={() => void api.game.declineDraw.mutate({ gameId }).catch(toastError)}>
        Decline
      </Button>
    </span>
  );
}
