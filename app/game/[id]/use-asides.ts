import { useCallback, useEffect, useState } from 'react';
import { api } from '@/app/_api/client';
import { staySubscribed } from '@/app/_api/subscribe';
import type { Aside, Emote, TableStatus } from '@/server/features/games';

const EMOTE_MS = 4000;

/** With the `Date.now()` at which it arrived. */
export type Status = TableStatus & { at: number };

export interface Asides {
  status: Status | undefined;
  /** What each seat is saying. */
  emotes: (Emote | undefined)[];
}

/** `onStatus` takes a status that came some other way than by the socket. */
export function useAsides(gameId: string): Asides & { onStatus: (status: TableStatus) => void } {
  const [status, setStatus] = useState<Status>();
  const [emotes, setEmotes] = useState<Asides['emotes']>([undefined, undefined]);
  const onStatus = useCallback((next: TableStatus) => setStatus({ ...next, at: Date.now() }), []);

  useEffect(() => {
    const timers: ReturnType<typeof setTimeout>[] = [];
    const onData = (aside: Aside): void => {
      if (aside.type === 'status') return onStatus(aside);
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
  }, [gameId, onStatus]);

  return { status, emotes, onStatus };
}
