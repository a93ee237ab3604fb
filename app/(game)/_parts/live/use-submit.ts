import { useEffect, useRef } from 'react';
import { api, codeOf, isTransient, messageOf } from '@/app/_kit/api/client';
import { connectionNow } from '@/app/_kit/api/connection';
import { whenReachable } from '@/app/_kit/api/reach';
import { submitByStream } from '@/app/_kit/api/stream';
import { toast } from '@/app/_kit/ui/toast';
import type { Command } from '@/engine';

const RETRY_MS = 750;
const ANSWER_MS = 3000;

function within<T>(ms: number, call: Promise<T>): Promise<T> {
  return Promise.race([call, new Promise<T>((_, reject) => setTimeout(reject, ms, new Error('No answer.')))]);
}

/**
 * Gives the way to send a command, which resolves when the move is committed, however long the connection is down, and
 * rejects if it is refused. A command names the position that it answers, so sending it again is harmless.
 */
export function useSubmit(gameId: string, poll: () => Promise<void>): (command: Command, seq: number) => Promise<void> {
  const mounted = useRef(false);
  useEffect(() => {
    mounted.current = true;
    return () => void (mounted.current = false);
  }, []);

  return async (command, seq) => {
    for (let overSocket = connectionNow() === 'open'; ; overSocket = false) {
      try {
        const input = { gameId, seq, command };
        await within(ANSWER_MS, overSocket ? submitByStream(input) : api.game.submit.mutate(input));
        if (!overSocket) void poll();
        return;
      } catch (error) {
        if (codeOf(error) === 'CONFLICT') toast('Your last move was not made: the game had moved on.', 'danger');
        if (!isTransient(error)) {
          void poll();
          throw error;
        }
        if (!mounted.current) throw error;
        if (codeOf(error)) toast(messageOf(error), 'danger');
        await new Promise((resume) => setTimeout(resume, RETRY_MS)).then(whenReachable);
      }
    }
  };
}
