import { useMutation } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { useEffect, useEffectEvent, useState } from 'react';
import * as z from 'zod/mini';
import { isTransient, messageOf, trpc } from '@/app/_kit/api/client';
import { stored } from '@/app/_kit/storage/stored';
import type { Absence, Challenge } from '@/server/modules/lobby';

const ASK_AGAIN_MS = 2500;

const ABSENCES: Record<Absence, string> = {
  away: 'is away',
  playing: 'is in another game',
  'changing-deck': 'is changing their deck',
};

/** The challenge that this tab is waiting on, so that the wait outlasts a reload. */
const awaited = stored(
  'sorcery.awaited',
  z.object({ id: z.string(), deckId: z.string(), made: z.array(z.string()) }),
  'sessionStorage',
);

/** Has the challenge's page accept it as soon as it has loaded. Gives that page's path. */
export function acceptOnLoad(id: string, deckId: string): string {
  awaited.set({ id, deckId, made: [] });
  return `/challenge/${id}`;
}

export interface Meeting {
  /** `made` are the cards taken from the challenge's set. */
  accept(deckId: string, made?: string[]): void;
  stop(): void;
  /** From the tap until the table has loaded, or the wait has ended. */
  busy: boolean;
  /** What to say while the challenger is awaited. */
  waiting: string | undefined;
  error: string | undefined;
}

/** Accepts a challenge once its sender is there too, and goes to the table. Leaving the page ends the wait. */
export function useMeeting({ id, from, rated }: Challenge): Meeting {
  const router = useRouter();
  const [absence, setAbsence] = useState<Absence>();
  const { mutate, reset, isPending, data, error } = useMutation(trpc.challenge.meet.mutationOptions());
  const gameId = data && 'gameId' in data ? data.gameId : undefined;

  function endWait(): void {
    awaited.set(undefined);
    setAbsence(undefined);
  }

  function accept(deckId: string, made: string[] = []): void {
    mutate(
      { id, deckId, rated, made },
      {
        onSuccess(answer) {
          awaited.set('gameId' in answer ? undefined : { id, deckId, made });
          if ('gameId' in answer) router.push(`/game/${answer.gameId}`);
          else setAbsence(answer.absence);
        },
        onError: (failure) => isTransient(failure) || endWait(),
      },
    );
  }

  const askAgain = useEffectEvent(() => {
    const wait = awaited.get();
    if (wait?.id === id && !isPending) accept(wait.deckId, wait.made);
  });
  useEffect(() => {
    const timers = [setTimeout(askAgain), setInterval(askAgain, ASK_AGAIN_MS)];
    return () => {
      timers.forEach(clearTimeout);
      awaited.set(undefined);
    };
  }, []);

  return {
    accept,
    stop() {
      endWait();
      reset();
    },
    busy: isPending || Boolean(gameId ?? absence),
    waiting: absence && `${from} ${ABSENCES[absence]}. Stay on this page, and the game begins when they are back.`,
    error: error && !absence ? messageOf(error) : undefined,
  };
}
