import { useQuery } from '@tanstack/react-query';
import { useCallback, useEffect, useRef, useState } from 'react';
import { trpc } from '@/app/_kit/api/client';
import { type SocketState, useConnection } from '@/app/_kit/api/connection';
import { follow, type Followed } from '@/app/_kit/api/stream';
import type { GameSession } from '@/app/_kit/table';
import type { GameReport, TableNews } from '@/server/modules/game';
import { withProgress } from './game-feed';
import { useSubmit } from './use-submit';
import { type TableNewsState, useTableNews } from './use-table-news';

const POLL_MS = 1000;

interface ServerSession extends GameSession, TableNewsState {
  game: GameReport;
  connection: SocketState;
}

/** A game that the server runs. It is followed by the stream, and by polling whenever there is no socket. */
export function useServerSession(initial: GameReport): ServerSession {
  const gameId = initial.id;
  const [game, setGame] = useState(initial);
  const latest = useRef(initial);
  const followed = useRef<Followed>(undefined);
  const { hear, ...news } = useTableNews();
  const connection = useConnection();
  const over = game.result !== null;
  const poll = useCallback(async () => followed.current?.poll(), []);

  useEffect(() => {
    const onNews = ({ progress, ...rest }: TableNews): void => {
      if (progress) setGame((latest.current = withProgress(latest.current, progress)));
      hear(rest);
    };
    const input = (): object => ({ gameId, seq: latest.current.seq });
    const isDone = (): boolean => latest.current.result !== null;
    const { stop } = (followed.current = follow('game.poll', {
      input,
      onAnswer: onNews,
      onNews,
      pollMs: POLL_MS,
      isDone,
    }));
    const onWake = (): void => void (document.hidden || poll());
    document.addEventListener('visibilitychange', onWake);
    return () => {
      stop();
      document.removeEventListener('visibilitychange', onWake);
    };
  }, [gameId, hear, poll]);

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
