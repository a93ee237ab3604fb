import { applyMove, chronicle, type GameEvent, type GameState, type Move, type Setup, startGame } from '@/engine';

/** A game after `seq` rows of its log. Immutable. */
export interface LogPosition {
  seq: number;
  state: GameState;
  /** How many events those rows caused. */
  eventCount: number;
  /** Those of the last row, in full, so that nobody who tells of it has to apply it again. */
  events: GameEvent[];
}

export function opening(setup: Setup): LogPosition {
  return { seq: 0, ...startGame(setup), eventCount: 0 };
}

/** Where `moves` lead, and the events of each. */
export function advance(from: LogPosition, moves: readonly Move[]): { to: LogPosition; rows: GameEvent[][] } {
  const last = moves.at(-1);
  if (!last) return { to: from, rows: [] };
  const before = moves.length > 1 ? chronicle(from.state, moves.slice(0, -1)) : { state: from.state, rows: [] };
  const outcome = applyMove(before.state, last);
  if (!outcome.ok) throw new Error(`A stored game does not replay: ${outcome.refusal.message}`);
  const { state, events } = outcome;
  const rows = [...before.rows, events];
  const eventCount = rows.reduce((sum, { length }) => sum + length, from.eventCount);
  return { to: { seq: from.seq + moves.length, state, eventCount, events }, rows };
}

/** The events of the opening and of every move, by seq. */
export function allEvents(setup: Setup, log: readonly Move[]): GameEvent[][] {
  const { state, events } = startGame(setup);
  return [events, ...chronicle(state, log).rows];
}
