import { check } from './checks';
import { cloneState } from './clone';
import type { Command, Move } from './commands';
import type { GameEvent } from './events';
import { perform } from './perform';
import { finish } from './players';
import { refusal, type MoveRefusal, type RefusalCode } from './refusals';
import { openingState, type Setup } from './setup';
import { otherSeat, type GameState } from './state';

export type Outcome = { ok: true; state: GameState; events: GameEvent[] } | { ok: false; refusal: MoveRefusal };

/** On a refusal, `index` is the place of the refused move, and `state` the position before it. */
export type Replayed =
  { ok: true; state: GameState } | { ok: false; refusal: MoveRefusal; index: number; state: GameState };

function checkMove(state: GameState, { author, command }: Move): RefusalCode | null {
  if (state.result) return 'game-over';
  if (command.type === 'timeout' || command.type === 'adjudicate') return author === 'server' ? null : 'wrong-author';
  if (author === 'server') return 'wrong-author';
  if (command.type === 'concede') return null;
  return author === state.active ? check(state, command) : 'not-your-turn';
}

function performMove(state: GameState, { author, command }: Move): void {
  switch (command.type) {
    case 'concede':
      return finish(state, { winner: otherSeat(author === 0 ? 0 : 1), reason: 'concession' });
    case 'adjudicate':
      return finish(state, command.result);
    case 'timeout':
      state.events?.push({ type: 'timed-out', seat: state.active });
      return perform(state, { type: 'end' });
    default:
      return perform(state, command);
  }
}

/**
 * The next state and what happened on the way, or why the move is refused. The given state is never changed. A move
 * that causes more than `eventLimit` events may be cut short, so its outcome is then good for nothing.
 */
export function applyMove(before: GameState, move: Move, eventLimit = Infinity): Outcome {
  const code = checkMove(before, move);
  if (code) return { ok: false, refusal: refusal(code, before, move.command) };
  const state = cloneState(before);
  const events: GameEvent[] = [];
  state.events = events;
  state.eventLimit = eventLimit;
  performMove(state, move);
  state.events = null;
  state.eventLimit = Infinity;
  return { ok: true, state, events };
}

/** `applyMove` for a command of the active player. */
export function apply(state: GameState, command: Command): Outcome {
  return applyMove(state, { author: state.active, command });
}

/** Plays a whole log, checking every move, without building events. */
export function replay(setup: Setup, moves: readonly Move[]): Replayed {
  const state = openingState(setup);
  for (const [index, move] of moves.entries()) {
    const code = checkMove(state, move);
    if (code) return { ok: false, refusal: refusal(code, state, move.command), index, state };
    performMove(state, move);
  }
  return { ok: true, state };
}

/**
 * Plays legal moves on from `before`, and gives the events of each. Use it wherever a run of events is kept: they are
 * brief, so its cost is in proportion to the moves. Those of `applyMove` repeat the whole past of an enchanted minion.
 */
export function chronicle(before: GameState, moves: readonly Move[]): { state: GameState; rows: GameEvent[][] } {
  const state: GameState = { ...cloneState(before), brief: true };
  const rows = moves.map((move) => {
    const code = checkMove(state, move);
    if (code) throw new Error(refusal(code, state, move.command).message);
    const events: GameEvent[] = [];
    state.events = events;
    performMove(state, move);
    return events;
  });
  return { state: cloneState(state), rows };
}
