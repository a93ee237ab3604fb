import { useCallback, useRef, useState } from 'react';
import type { TableNews, Emote, TableStatus } from '@/server/modules/game';

const EMOTE_MS = 4000;

/** With the `Date.now()` at which it arrived. */
export type TimedStatus = TableStatus & { at: number };

export interface TableNewsState {
  status: TimedStatus | undefined;
  /** What each seat is saying. */
  emotes: (Emote | undefined)[];
}

export function useTableNews(): TableNewsState & { hear: (news: TableNews) => void } {
  const [status, setStatus] = useState<TimedStatus>();
  const [emotes, setEmotes] = useState<TableNewsState['emotes']>([undefined, undefined]);
  const timers = useRef<ReturnType<typeof setTimeout>[]>([]);

  const hear = useCallback(({ status, said }: TableNews) => {
    if (status) setStatus({ ...status, at: Date.now() });
    if (!said) return;
    const say = (emote?: Emote): void => setEmotes((shown) => shown.with(said.seat, emote));
    say(said.emote);
    clearTimeout(timers.current[said.seat]);
    timers.current[said.seat] = setTimeout(() => say(), EMOTE_MS);
  }, []);

  return { status, emotes, hear };
}
