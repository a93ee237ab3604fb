import * as z from 'zod/mini';
import {
  applyWithinLimits,
  chronicle,
  eventsFor,
  type GameState,
  type Move,
  moveSchema,
  rulingOnLength,
  type Seat,
  type Setup,
  startGame,
} from '@/engine';
import type { TableMove } from '../table';

/** A game kept in memory. Immutable. */
export interface LocalLog {
  state: GameState;
  history: readonly Move[];
  /** The events, as the player's seat may see them. */
  moves: readonly TableMove[];
}

function extended(log: LocalLog, made: readonly Move[], seat: Seat): LocalLog {
  const { state, rows } = chronicle(log.state, made);
  const moves = rows.map((events, index) => ({ seq: log.moves.length + index, events: eventsFor(events, seat) }));
  return { state, history: [...log.history, ...made], moves: [...log.moves, ...moves] };
}

/** Storage outlives versions of the site, so a game whose `saved` moves no longer replay begins again. */
export function openLog(start: Setup | GameState, saved: readonly unknown[], seat: Seat): LocalLog {
  const { state, events } = 'decks' in start ? startGame(start) : { state: start, events: [] };
  const opening = { state, history: [], moves: [{ seq: 0, events: eventsFor(events, seat) }] };
  try {
    return extended(opening, z.array(moveSchema).parse(saved), seat);
  } catch {
    return opening;
  }
}

/** Throws the refusal's message if the move is illegal. Ends the game if it has grown too long. */
export function withMove(log: LocalLog, move: Move, seat: Seat): LocalLog {
  const next = extended(log, [applyWithinLimits(log.state, move).move], seat);
  const eventCount = next.moves.reduce((sum, { events }) => sum + events.length, 0);
  const ruling = rulingOnLength(next.history.length, eventCount);
  return ruling && !next.state.result ? extended(next, [ruling], seat) : next;
}

/** A bot plans a whole turn from its start, so a game must not be saved, and opened again, in the middle of one. */
export function isRestingPoint({ state, history }: LocalLog, seat: Seat): boolean {
  return state.result !== null || state.active === seat || (history.at(-1)?.author ?? seat) === seat;
}
