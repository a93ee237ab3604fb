import { chronicle, type GameEvent, type GameState, type Move, type Setup, startGame } from '@/engine';

/** A game after `seq` rows of its log. Immutable. */
export interface LogPosition {
  seq: number;
  state: GameState;
  /** How many events those rows caused. */
  eventCount: number;
}

export function opening(setup: Setup): LogPosition {
  return { seq: 0, state: startGame(setup).state, eventCount: 0 };
}

/** Where `moves` lead, and the events of each. */
export function advance(from: LogPosition, moves: readonly Move[]): { to: LogPosition; rows: GameEvent[][] } {
  const { state, rows } = chronicle(from.state, moves);
  const eventCount = rows.reduce((sum, events) => sum + events.length, from.eventCount);
  return { to: { seq: from.seq + moves.length, state, eventCount }, rows };
}

/** The events of the opening and of every move, by seq. */
export function allEvents(setup: Setup, log: readonly Move[]): GameEvent[][] {
  const { state, events } = startGame(setup);
  return [events, ...chronicle(state, log).rows];
}
