import { useQuery } from '@tanstack/react-query';
import { useCallback, useEffect, useRef, useState } from 'react';
import { api, trpc } from '@/app/_api/client';
import { type Connection, useConnection } from '@/app/_api/connection';
import { staySubscribed } from '@/app/_api/subscribe';
import type { Progress } from '@/server/features/games';
import type { GameReport } from '@/server/features/players';
import { withProgress } from './game-feed';
import { type Asides, useAsides } from './use-asides';

const POLL_MS = 1000;
/** A browser has few connections to one site, and on a dead link unanswered polls would hold them all. */
const GIVE_UP_MS = 10_000;

interface LiveGame extends Asides {
  game: GameReport;
  connection: Connection;
  /** Asks for news without the socket, which may be dead without knowing it yet. */
  poll: () => Promise<void>;
}

/** Follows a game by the socket, and by polling whenever there is none. */
export function useLiveGame(initial: GameReport): LiveGame {
  const gameId = initial.id;
  const [game, setGame] = useState(initial);
  const latest = useRef(initial);
  const { onStatus, ...asides } = useAsides(gameId);
  const connection = useConnection();
  const over = game.result !== null;

  const advance = useCallback((news: Progress) => setGame((latest.current = withProgress(latest.current, news))), []);
  const poll = useCallback(async () => {
    const signal = AbortSignal.timeout(GIVE_UP_MS);
    const news = await api.game.poll.query({ gameId, seq: latest.current.seq }, { signal }).catch(() => null);
    if (news?.progress) advance(news.progress);
    if (news) onStatus(news.status);
  }, [gameId, advance, onStatus]);

  useEffect(() => {
    const stop = staySubscribed((onError) =>
      api.game.follow.subscribe(
        { gameId, lastEventId: latest.current.seq },
        { onData: ({ data }) => advance(data), onError },
      ),
    );
    const onWake = (): void => void (document.hidden || poll());
    document.addEventListener('visibilitychange', onWake);
    return () => {
      stop();
      document.removeEventListener('visibilitychange', onWake);
    };
  }, [gameId, advance, poll]);

  useEffect(() => {
    if (over || connection === 'open' || connection === 'lost') return;
    let polling: Promise<void> | undefined;
    const timer = setInterval(() => void (polling ??= poll().finally(() => (polling = undefined))), POLL_MS);
    return () => clearInterval(timer);
  }, [connection, over, poll]);

  // The end of a game brings new ratings. The cache may hold the game as it began, so that copy counts as stale.
  const { data: ended } = useQuery(
    trpc.game.get.queryOptions(
      { gameId },
      { enabled: over && !initial.result, staleTime: ({ state }) => (state.data?.result ? Infinity : 0) },
    ),
  );

  return { ...asides, game: ended?.result ? { ...game, players: ended.players } : game, connection, poll };
}
