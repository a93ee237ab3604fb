import { useEffect, useState } from 'react';
import { api } from '@/app/_api/client';
import { staySubscribed } from '@/app/_api/subscribe';
import type { Aside, Emote, TableStatus } from '@/server/features/games';

const EMOTE_MS = 4000;

export interface Asides {
  /** With the `Date.now()` at which it arrived. */
  status?: TableStatus & { at: number };
  /** What each seat is saying. */
  emotes: (Emote | undefined)[];
}

export function useAsides(gameId: string): Asides {
  const [status, setStatus] = useState<Asides['status']>();
  const [emotes, setEmotes] = useState<Asides['emotes']>([undefined, undefined]);

  useEffect(() => {
    const timers: ReturnType<typeof setTimeout>[] = [];
    const onData = (aside: Aside): void => {
      if (aside.type === 'status') return setStatus({ ...aside, at: Date.now() });
      const say = (emote?: Emote): void => setEmotes((shown) => shown.with(aside.seat, emote));
      say(aside.emote);
      clearTimeout(timers[aside.seat]);
      timers[aside.seat] = setTimeout(() => say(), EMOTE_MS);
    };
    const stop = staySubscribed((onError) => api.game.watchTable.subscribe({ gameId }, { onData, onError }));
    return () => {
      stop();
      timers.forEach(clearTimeout);
    };
  }, [gameId]);

  return { status, emotes };
}
