'use client';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { type Command, type GameState, type Move, type Seat, type Setup, type View, viewFor } from '@/engine';
import { createStore, useStore } from '../state/store';
import type { Stored } from '../storage/stored';
import type { GameSession } from '../table';
import { prefetchMenu } from '../ui/menu';
import { isRestingPoint, type LocalLog, openLog, withMove } from './local-log';
import type { SavedGame } from './saved-game';
import { useSaveSlot } from './use-save-slot';

/** Chooses the other seat's next command from what that seat can see. */
export type Opponent = (view: View, signal: AbortSignal) => Promise<Command>;

/** To start another game, give the component a new key. */
interface LocalSessionOptions<Game extends SavedGame> {
  start: Setup | GameState;
  seat: Seat;
  /** Without one, the other seat never moves, as in a puzzle. */
  opponent?: Opponent;
  /** The game to go on with, and where it is saved as it goes. */
  saved?: { game: Game; slot: Stored<Game>; onSaved?: (log: LocalLog) => void; onMovedOn?: () => void };
}

export interface LocalSession extends GameSession, LocalLog {
  submit: (command: Command) => Promise<void>;
  concede: () => void;
  /** Why the opponent could not move, and the way to ask it again. */
  failure?: { error: Error; onRetry: () => void };
  /** Empties the slot, unless another tab has used it since. */
  forget: () => void;
}

/** Runs a game in the browser, for the tutorial, practice, puzzles, visitors' encounters, card trials and side games. */
export function useLocalSession<Game extends SavedGame>(options: LocalSessionOptions<Game>): LocalSession {
  const { start, seat, opponent, saved } = options;
  const [store] = useState(() => createStore(openLog(start, saved?.game.moves ?? [], seat)));
  const log = useStore(store);
  const { state } = log;
  const [error, setError] = useState<Error>();
  const append = (move: Move): void => store.set(withMove(store.get(), move, seat));

  const save = useSaveSlot(saved?.slot, saved?.onMovedOn);
  const onChange = useEffectEvent(() => {
    if (!saved || !isRestingPoint(log, seat)) return;
    if (save({ ...saved.game, moves: [...log.history], over: state.result !== null })) saved.onSaved?.(log);
  });
  useEffect(() => onChange(), [log]);
  // The game goes on without a network, and so must its menu.
  useEffect(prefetchMenu, []);

  const playOpponent = useEffectEvent(async (signal: AbortSignal) => {
    const command = await opponent?.(viewFor(state, state.active), signal);
    if (command && !signal.aborted) append({ author: state.active, command });
  });
  useEffect(() => {
    if (error || state.result || state.active === seat) return;
    const thinking = new AbortController();
    playOpponent(thinking.signal).catch((cause: Error) => thinking.signal.aborted || setError(cause));
    return () => thinking.abort();
  }, [state, seat, error]);

  return {
    ...log,
    view: useMemo(() => viewFor(state, seat), [state, seat]),
    submit: async (command) => append({ author: seat, command }),
    concede() {
      if (!store.get().state.result) append({ author: seat, command: { type: 'concede' } });
    },
    failure: error && { error, onRetry: () => setError(undefined) },
    forget: () => void save(undefined),
  };
}
