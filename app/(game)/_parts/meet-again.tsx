import { useMutation } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { api } from '@/app/_kit/api/client';
import { Button } from '@/app/_kit/ui/button';
import { toastError } from '@/app/_kit/ui/toast';
import type { Seat } from '@/engine';
import { againstPath } from './replay/against-path';

interface MeetAgainProps {
  gameId: string;
  seat: Seat;
  /** The deck that the reader played. */
  deckId: string | null;
}

/** Leads to a game against the deck of `seat`. It reads the replay, which knows what its owner lets others see. */
export function MeetAgain({ gameId, seat, deckId }: MeetAgainProps): ReactNode {
  const router = useRouter();
  const go = useMutation({
    async mutationFn() {
      const { record, players } = await api.replay.get.query({ gameId });
      const deck = record?.setup.decks[seat];
      const path = deck && againstPath(deck, players[seat].deckName);
      if (!path) throw new Error('A bot cannot play that deck.');
      router.push(deckId ? `${path}&deck=${deckId}` : path);
    },
    onError: toastError,
  });
  return (
    <Button busy={go.isPending} onClick={() => go.mutate()}>
      Practise against their deck
    </Button>
  );
}
