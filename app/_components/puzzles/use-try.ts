import { useMutation } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState } from 'react';
import { codeOf, messageOf } from '@/app/_api/client';
import type { Command, GameState, Move } from '@/engine';
import { follow, isOver } from '@/engine/puzzles';
import { type LocalGame, type Opponent, useLocalGame } from '../table';
import { useKeptGame } from '../ui/use-kept-game';
import { keptLine } from './kept-lines';

/** Who hears of a puzzle's tries, and knows the way: the server, or the page itself for a missed win. */
export interface Referee {
  judge: (line: Command[]) => Promise<void>;
  /** Null if the line has thrown the win away. */
  hint: (line: Command[]) => Promise<Command | null>;
  solution: () => Promise<Command[]>;
}

export interface Posed {
  id: string;
  start: GameState;
  referee: Referee;
}

export interface Try {
  game: LocalGame;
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

/** A puzzle is over before the other seat has to move. */
export const neverMoves: Opponent = () => new Promise(() => undefined);

function resumed(id: string, start: GameState): Move[] {
  const line = keptLine(id).get() ?? [];
  return follow(start, line) ? line.map((command) => ({ author: start.active, command })) : [];
}

/** One try, from its first move to its verdict. `onDone` is given the solution if that was asked for. */
export function useTry({ id, start, referee }: Posed, onDone: (solution?: Command[]) => void): Try {
  const [history] = useState(() => resumed(id, start));
  const game = useLocalGame({ start, history, seat: start.active, opponent: neverMoves });
  // Nobody concedes a puzzle, or runs out of time in one.
  const line = game.history.map(({ command }) => command as Command);
  const over = isOver(start, game.state);
  const [hinted, setHinted] = useState<Try['hint'] & { state: GameState }>();
  const hint = hinted?.state === game.state ? hinted : undefined;

  const keep = useKeptGame(keptLine(id), () => onDone());
  const verdict = useMutation({ mutationFn: referee.judge, onSuccess: () => keep(undefined) });
  const request = useMutation({ mutationFn: (ask: () => Promise<void>) => ask() });
  const onMove = useEffectEvent(() => {
    if (keep(line) && over && verdict.isIdle) verdict.mutate(line);
  });
  useEffect(() => onMove(), [game.history]);

  function leave(solution?: Command[]): void {
    keep(undefined);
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
