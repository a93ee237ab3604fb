import {
  applyWithinLimits,
  chronicle,
  eventsFor,
  type GameState,
  type Move,
  rulingOnLength,
  type Seat,
  type Setup,
  startGame,
} from '@/engine';
import type { TableMove } from '../model/props';

interface Log {
  state: GameState;
  history: readonly Move[];
  moves: readonly TableMove[];
}

interface LocalLog {
  read: () => Log;
  watch: (listener: () => void) => () => void;
  /** Throws the refusal's message if the move is illegal. Ends the game if it has grown too long. */
  append: (move: Move) => void;
}

function extended(log: Log, made: readonly Move[], viewer: Seat): Log {
  const { state, rows } = chronicle(log.state, made);
  const moves = rows.map((events, index) => ({ seq: log.moves.length + index, events: eventsFor(events, viewer) }));
  return { state, history: [...log.history, ...made], moves: [...log.moves, ...moves] };
}

/** A game's log kept in memory, with its events as `viewer` may see them. Throws if an `earlier` move is illegal. */
export function localLog(start: Setup | GameState, earlier: readonly Move[], viewer: Seat): LocalLog {
  const opening = 'decks' in start ? startGame(start) : { state: start, events: [] };
  const moves = [{ seq: 0, events: eventsFor(opening.events, viewer) }];
  let log = extended({ state: opening.state, history: [], moves }, earlier, viewer);
  const listeners = new Set<() => void>();
  return {
    read: () => log,
    watch(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    append(move) {
      log = extended(log, [applyWithinLimits(log.state, move).move], viewer);
      const eventCount = log.moves.reduce((sum, { events }) => sum + events.length, 0);
      const ruling = rulingOnLength(log.history.length, eventCount);
      if (ruling && !log.state.result) log = extended(log, [ruling], viewer);
      listeners.forEach((listener) => listener());
    },
  };
}
