import { applyMove, eventsFor, type GameState, type Move, type Seat, type Setup, startGame } from '@/engine';
import type { TableMove } from '../model/props';

interface Log {
  state: GameState;
  history: readonly Move[];
  moves: readonly TableMove[];
}

interface LocalLog {
  read: () => Log;
  watch: (listener: () => void) => () => void;
  /** Throws the refusal's message if the move is illegal. */
  append: (move: Move) => void;
}

/** A game's log kept in memory, with its events as `viewer` may see them. */
export function localLog(start: Setup | GameState, viewer: Seat): LocalLog {
  const opening = 'decks' in start ? startGame(start) : { state: start, events: [] };
  let log: Log = { state: opening.state, history: [], moves: [{ seq: 0, events: eventsFor(opening.events, viewer) }] };
  const listeners = new Set<() => void>();
  return {
    read: () => log,
    watch(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    append(move) {
      const outcome = applyMove(log.state, move);
      if (!outcome.ok) throw new Error(outcome.refusal.message);
      log = {
        state: outcome.state,
        history: [...log.history, move],
        moves: [...log.moves, { seq: log.moves.length, events: eventsFor(outcome.events, viewer) }],
      };
      listeners.forEach((listener) => listener());
    },
  };
}
