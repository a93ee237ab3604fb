import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { codeOf, messageOf } from '@/app/_kit/api/client';
import type { LocalLog } from '@/app/_kit/session/local-log';
import { type LocalSession, useLocalSession } from '@/app/_kit/session/use-local-session';
import type { Command, GameState } from '@/engine';
import { isOver } from '@/engine/puzzles';
import { savedTry } from './kept-lines';

/** Judges a puzzle's tries, and gives hints and the solution: the server, or the page itself for a missed win. */
export interface Referee {
  judge: (line: Command[]) => Promise<void>;
  /** Null if the line has thrown the win away. */
  hint: (line: Command[]) => Promise<Command | null>;
  solution: () => Promise<Command[]>;
}

export interface PosedPuzzle {
  id: string;
  start: GameState;
  referee: Referee;
}

export interface Try {
  game: LocalSession;
  phase: 'open' | 'won' | 'missed';
  /** For the position on the table. It names a card, and on a second asking the whole move. */
  hint?: { command: Command | null; whole: boolean };
  /** Why the referee could not be asked. */
  trouble?: string;
  /** Set if that is because the session has ended. The try is kept for when its player signs in again. */
  signedOut: boolean;
  busy: boolean;
  /** Set while a finished try has failed to reach the referee. */
  sendAgain?: () => void;
  askHint: () => void;
  askSolution: () => void;
  retry: () => void;
}

// The cast is safe, because nobody concedes a puzzle or runs out of time in one.
const lineOf = ({ history }: LocalLog): Command[] => history.map(({ command }) => command as Command);

/** One try, from its first move to its verdict. `onDone` is given the solution if that was asked for. */
export function useTry({ id, start, referee }: PosedPuzzle, onDone: (solution?: Command[]) => void): Try {
  const verdict = useMutation({ mutationFn: referee.judge, onSuccess: (): void => game.forget() });
  const request = useMutation({ mutationFn: (ask: () => Promise<void>) => ask() });
  function onSaved(log: LocalLog): void {
    if (isOver(start, log.state) && verdict.isIdle) verdict.mutate(lineOf(log));
  }
  const slot = savedTry(id, start.active);
  const saved = { game: slot.get() ?? { moves: [] }, slot, onSaved, onMovedOn: () => onDone() };
  const game = useLocalSession({ start, seat: start.active, saved });
  const line = lineOf(game);
  const over = isOver(start, game.state);
  const [hinted, setHinted] = useState<Try['hint'] & { state: GameState }>();
  const hint = hinted?.state === game.state ? hinted : undefined;

  function leave(solution?: Command[]): void {
    game.forget();
    onDone(solution);
  }

  const failure = verdict.error ?? request.error;
  return {
    game,
    phase: game.state.result?.winner === start.active ? 'won' : over ? 'missed' : 'open',
    hint,
    trouble: failure ? messageOf(failure) : undefined,
    signedOut: codeOf(failure) === 'UNAUTHORIZED',
    busy: verdict.isPending || request.isPending,
    sendAgain: verdict.isError && over ? () => verdict.mutate(line) : undefined,
    askHint() {
      if (hint) return setHinted({ ...hint, whole: true });
      request.mutate(async () => setHinted({ state: game.state, command: await referee.hint(line), whole: false }));
    },
    askSolution: () => request.mutate(async () => leave(await referee.solution())),
    // Starting again is giving this try up.
    retry: () => (verdict.isSuccess ? leave() : verdict.mutate(line, { onSuccess: () => leave() })),
  };
}
