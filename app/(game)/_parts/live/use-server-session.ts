import { useQuery } from '@tanstack/react-query';
import { useCallback, useEffect, useRef, useState } from 'react';
import { api, trpc } from '@/app/_kit/api/client';
import { type SocketState, useConnection } from '@/app/_kit/api/connection';
import { staySubscribed } from '@/app/_kit/api/subscribe';
import type { GameSession } from '@/app/_kit/table';
import type { GameReport, GameProgress } from '@/server/modules/game';
import { withProgress } from './game-feed';
import { useSubmit } from './use-submit';
import { type TableNewsState, useTableNews } from './use-table-news';

const POLL_MS = 1000;
/** A browser has few connections to one site, and on a dead link unanswered polls would hold them all. */
const GIVE_UP_MS = 10_000;

interface ServerSession extends GameSession, TableNewsState {
  game: GameReport;
  connection: SocketState;
}

/** A game that the server runs. It is followed by the socket, and by polling whenever there is none. */
export function useServerSession(initial: GameReport): ServerSession {
  const gameId = initial.id;
  const [game, setGame] = useState(initial);
  const latest = useRef(initial);
  const { onStatus, ...news } = useTableNews(gameId);
  const connection = useConnection();
  const over = game.result !== null;

  const advance = useCallback(
    (next: GameProgress) => setGame((latest.current = withProgress(latest.current, next))),
    [],
  );
  // Asks without the socket, which may be dead without knowing it yet.
  const poll = useCallback(async () => {
    const signal = AbortSignal.timeout(GIVE_UP_MS);
    const answer = await api.game.poll.query({ gameId, seq: latest.current.seq }, { signal }).catch(() => null);
    if (answer?.progress) advance(answer.progress);
    if (answer) onStatus(answer.status);
  }, [gameId, advance, onStatus]);

  useEffect(() => {
    const stop = staySubscribed((onError) =>
      api.game.watch.subscribe(
        { gameId, lastEventId: latest.current.seq, skip: true },
        {
          onData: ({ data: { events, skipped, ...now } }) =>
            advance({ ...now, log: [...skipped, { seq: now.seq, events }] }),
          onError,
        },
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

  const submit = useSubmit(gameId, poll);
  return {
    ...news,
    view: game.view,
    moves: game.log,
    ...(game.seat !== null && { submit, outbox: `${gameId}.${game.seat}` }),
    game: ended?.result ? { ...game, players: ended.players } : game,
    connection,
  };
}
