import { useCallback, useEffect, useRef, useState } from 'react';
import type { Command } from '@/engine';
import { api, codeOf, isPassing, messageOf } from '@/app/_api/client';
import { useReachable } from '@/app/_api/connection';
import { staySubscribed } from '@/app/_api/subscribe';
import { toastError } from '@/app/_components/ui/toast';
import type { Update } from '@/server/features/games';
import type { GameReport } from '@/server/features/players';
import { withReport, withUpdate } from './game-feed';

const RETRY_MS = 750;
const ANSWER_MS = 3000;
const POLL_MS = 2000;

interface LiveGame {
  game: GameReport;
  connected: boolean;
  /** Resolves when the move is committed, however long the connection is down. Rejects if it is refused. */
  submit(command: Command): Promise<void>;
}

export function useLiveGame(initial: GameReport): LiveGame {
  const gameId = initial.id;
  const [game, setGame] = useState(initial);
  const latest = useRef(initial);
  const mounted = useRef(false);

  const show = useCallback((next: GameReport) => setGame((latest.current = next)), []);
  const reload = useCallback(() => {
    // If this fails, the subscription still brings every move.
    api.game.get.query({ gameId }).then(
      (report) => show(withReport(latest.current, report)),
      () => undefined,
    );
  }, [gameId, show]);

  useEffect(() => {
    mounted.current = true;
    const onData = ({ data }: { data: Update }): void => {
      const next = withUpdate(latest.current, data);
      if (next) show(next);
      // The end of a game brings new ratings.
      if (!next || data.result) reload();
    };
    const stop = staySubscribed((onError) =>
      api.game.watch.subscribe({ gameId, lastEventId: latest.current.seq }, { onData, onError }),
    );
    // After a switch of apps the socket may be dead without knowing it yet.
    const onWake = (): void => void (document.hidden || reload());
    document.addEventListener('visibilitychange', onWake);
    addEventListener('online', onWake);
    return () => {
      mounted.current = false;
      stop();
      document.removeEventListener('visibilitychange', onWake);
      removeEventListener('online', onWake);
    };
  }, [gameId, reload, show]);

  // A socket can be dead while HTTP works, as after a change of network.
  const connected = useReachable();
  const over = game.result !== null;
  useEffect(() => {
    if (connected || over) return;
    const timer = setInterval(reload, POLL_MS);
    return () => clearInterval(timer);
  }, [connected, over, reload]);

  async function submit(command: Command): Promise<void> {
    // A command names the position that it answers, so sending it again is harmless.
    const move = { gameId, seq: latest.current.seq, command };
    for (let overSocket = connected; mounted.current; overSocket = false) {
      try {
        await within(ANSWER_MS, api.game.submit.mutate(move, { context: { overSocket } }));
        if (!overSocket) reload();
        return;
      } catch (error) {
        if (!isPassing(error)) {
          reload();
          throw error;
        }
        if (codeOf(error)) toastError({ message: messageOf(error) });
        await new Promise((resume) => setTimeout(resume, RETRY_MS));
      }
    }
  }

  return { game, connected, submit };
}

function within<T>(ms: number, call: Promise<T>): Promise<T> {
  return Promise.race([call, new Promise<T>((_, reject) => setTimeout(reject, ms, new Error('No answer.')))]);
}
