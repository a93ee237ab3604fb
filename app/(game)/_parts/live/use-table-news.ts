import { useCallback, useEffect, useState } from 'react';
import { api } from '@/app/_kit/api/client';
import { staySubscribed } from '@/app/_kit/api/subscribe';
import type { TableNews, Emote, TableStatus } from '@/server/modules/game';

const EMOTE_MS = 4000;

/** With the `Date.now()` at which it arrived. */
export type TimedStatus = TableStatus & { at: number };

export interface TableNewsState {
  status: TimedStatus | undefined;
  /** What each seat is saying. */
  emotes: (Emote | undefined)[];
}

/** `onStatus` takes a status that came some other way than by the socket. */
export function useTableNews(gameId: string): TableNewsState & { onStatus: (status: TableStatus) => void } {
  const [status, setStatus] = useState<TimedStatus>();
  const [emotes, setEmotes] = useState<TableNewsState['emotes']>([undefined, undefined]);
  const onStatus = useCallback((next: TableStatus) => setStatus({ ...next, at: Date.now() }), []);

  useEffect(() => {
    const timers: ReturnType<typeof setTimeout>[] = [];
    const onData = (news: TableNews): void => {
      if (news.type === 'status') return onStatus(news);
      const say = (emote?: Emote): void => setEmotes((shown) => shown.with(news.seat, emote));
      say(news.emote);
      clearTimeout(timers[news.seat]);
      timers[news.seat] = setTimeout(() => say(), EMOTE_MS);
    };
    const stop = staySubscribed((onError) => api.game.watchTable.subscribe({ gameId }, { onData, onError }));
    return () => {
      stop();
      timers.forEach(clearTimeout);
    };
  }, [gameId, onStatus]);

  return { status, emotes, onStatus };
}
