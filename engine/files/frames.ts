import { chronicle, type GameEvent, type GameState, startGame } from '..';
import type { GameRecord } from './record';

/** A position, and the events that led to it from the one before. */
export interface Frame {
  readonly state: GameState;
  readonly events: GameEvent[];
}

/** A position can grow with every move, so a long game keeps only this many, and plays on from them to the others. */
const MOST_KEPT = 200;

/** The opening position, then the position after each move. The moves must be legal. */
export function framesOf({ setup, moves }: Pick<GameRecord, 'setup' | 'moves'>): [Frame, ...Frame[]] {
  const opening = startGame(setup);
  const frames: [Frame, ...Frame[]] = [opening];
  const stride = Math.ceil(moves.length / MOST_KEPT);
  let kept = { seq: 0, state: opening.state };
  let lastRead = kept;

  function stateAt(seq: number, before: typeof kept): GameState {
    const from = lastRead.seq > before.seq && lastRead.seq <= seq ? lastRead : before;
    lastRead = from.seq === seq ? from : { seq, state: chronicle(from.state, moves.slice(from.seq, seq)).state };
    return lastRead.state;
  }

  while (kept.seq < moves.length) {
    const before = kept;
    const { state, rows } = chronicle(before.state, moves.slice(before.seq, before.seq + stride));
    const after = (kept = { seq: before.seq + rows.length, state });
    for (const events of rows) {
      const seq = frames.length;
      frames.push({
        events,
        get state() {
          return stateAt(seq, seq === after.seq ? after : before);
        },
      });
    }
  }
  return frames;
}
