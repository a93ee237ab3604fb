'use client';
import { useEffect, useEffectEvent, useMemo, useState, useSyncExternalStore } from 'react';
import { type Command, type GameState, type Move, type Seat, type Setup, type View, viewFor } from '@/engine';
import type { TableMove } from '../model/props';
import { localLog } from './local-log';

/** Chooses the other seat's next command from what that seat can see. */
export type Opponent = (view: View, signal: AbortSignal) => Promise<Command>;

interface LocalGameOptions {
  /** Read once, as are `history` and `seat`: to start again, give the component a new key. */
  start: Setup | GameState;
  /** Moves already made from `start`, when a game is resumed. Throws if one is illegal. */
  history?: readonly Move[];
  seat: Seat;
  opponent: Opponent;
}

export interface LocalGame {
  view: View;
  moves: readonly TableMove[];
  state: GameState;
  history: readonly Move[];
  onCommand: (command: Command) => Promise<void>;
  concede: () => void;
  /** Why the opponent could not move. */
  error: Error | null;
}

/** Runs a game in the browser, for the table to show. */
export function useLocalGame({ start, history: earlier = [], seat, opponent }: LocalGameOptions): LocalGame {
  const [log] = useState(() => localLog(start, earlier, seat));
  const { state, moves, history } = useSyncExternalStore(log.watch, log.read, log.read);
  const [error, setError] = useState<Error | null>(null);

  const ask = useEffectEvent(opponent);
  useEffect(() => {
    if (state.result || state.active === seat) return;
    const thinking = new AbortController();
    ask(viewFor(state, state.active), thinking.signal)
      .then((command) => {
        if (!thinking.signal.aborted) log.append({ author: state.active, command });
      })
      .catch((cause: unknown) => {
        if (!thinking.signal.aborted) setError(cause instanceof Error ? cause : new Error(String(cause)));
      });
    return () => thinking.abort();
  }, [log, state, seat]);

  return {
    view: useMemo(() => viewFor(state, seat), [state, seat]),
    moves,
    state,
    history,
    error,
    onCommand: async (command) => log.append({ author: seat, command }),
    concede: () => {
      if (!log.read().state.result) log.append({ author: seat, command: { type: 'concede' } });
    },
  };
}
