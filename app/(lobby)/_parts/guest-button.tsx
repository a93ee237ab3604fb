'use client';

import { useMutation } from '@tanstack/react-query';
import type { ComponentProps, ReactNode } from 'react';
import { api } from '@/app/_kit/api/client';
import { Button } from '@/app/_kit/ui/button';
import { toastError } from '@/app/_kit/ui/toast';
import { loadAfresh, startGuestSession } from '@/app/(account)/_parts/session';
import type { FormatId } from '@/engine/collection';

interface GuestButtonProps extends ComponentProps<typeof Button> {
  format: FormatId;
  /** Does what the guest came for, with their first deck that fits the format. Gives the path to go to. */
  begin(deckId: string): Promise<string> | string;
}

/** One tap makes a visitor a guest, and begins something. */
export function GuestButton({ format, begin, ...button }: GuestButtonProps): ReactNode {
  const sit = useMutation({
    async mutationFn() {
      await startGuestSession();
      const deck = (await api.deck.list.query()).find(({ playable }) => playable[format]);
      if (!deck) throw new Error('None of a guest’s decks can be played here. Sign up, and build one.');
      await loadAfresh(await begin(deck.id));
    },
    onError: toastError,
  });
  return <Button {...button} busy={sit.isPending} onClick={() => sit.mutate()} />;
}
