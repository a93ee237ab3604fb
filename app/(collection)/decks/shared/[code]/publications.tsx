'use client';

import { useMutation } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { trpc } from '@/app/_kit/api/client';
import { useViewer } from '@/app/_kit/api/viewer';
import { Button } from '@/app/_kit/ui/button';
import { toastError } from '@/app/_kit/ui/toast';
import { PlayerName } from '@/app/(account)/_parts/player-name';
import { ReportDialog } from '@/app/(account)/_parts/report-dialog';
import type { ListedDeck } from '@/server/modules/collection';

/** Who has published a list, and under what name. */
export function Publications({ decks }: { decks: ListedDeck[] }): ReactNode {
  const [viewer, router] = [useViewer(), useRouter()];
  const withdraw = useMutation(
    trpc.deck.withdraw.mutationOptions({ onSuccess: () => router.refresh(), onError: toastError }),
  );
  return decks.map(
    ({ id, name, author }) =>
      id !== null &&
      author !== null && (
        <div key={id} className="flex items-center justify-between gap-2 text-sm">
          <p className="min-w-0 wrap-anywhere text-muted *:whitespace-normal">
            Published by <PlayerName name={author} /> as “{name}”
          </p>
          {viewer?.name === author ? (
            <Button size="sm" busy={withdraw.isPending} onClick={() => withdraw.mutate({ id })}>
              Withdraw
            </Button>
          ) : (
            viewer && <ReportDialog title={`Report “${name}”`} complaint={{ reason: 'published-deck', deckId: id }} />
          )}
        </div>
      ),
  );
}
