import { applyMove, type GameEvent, type GameState, type Move, type Setup, startGame } from '@/engine';

/** A game after `seq` rows of its log, with the events of the last of them. It is never changed. */
export interface Position {
  seq: number;
  state: GameState;
  events: GameEvent[];
}

/** The positions that follow `from`, up to the end of `log`. */
export function* positionsAfter(from: Position, log: readonly Move[]): Generator<Position> {
  let { seq, state } = from;
  for (const move of log.slice(seq)) {
    const outcome = applyMove(state, move);
    seq++;
    if (!outcome.ok) throw new Error(`Move ${seq} of a stored game does not replay: ${outcome.refusal.message}`);
    state = outcome.state;
    yield { seq, state, events: outcome.events };
  }
}

export function opening(setup: Setup): Position {
  return { seq: 0, ...startGame(setup) };
}

/** Every position of a game, the opening first. */
export function allPositions(setup: Setup, log: readonly Move[]): Position[] {
  const first = opening(setup);
  return [first, ...positionsAfter(first, log)];
}
