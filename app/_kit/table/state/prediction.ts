import {
  apply,
  type Command,
  eventsFor,
  type GameEvent,
  type GameState,
  type Seat,
  stateFromView,
  type View,
  viewFor,
} from '@/engine';
import { headOf, type TableMove } from '../model/session';
import { maySpring } from './forecast';

interface Known {
  view: View;
  moves: readonly TableMove[];
}

export interface Prediction extends Known {
  /** The position rebuilt from the view, with placeholders for hidden cards. */
  state: GameState;
  /** Whether a move is not shown yet, because only the server can tell if it springs a snare. */
  held: boolean;
}

/** Runs commands on what `seat` can see, as far as the engine accepts them. A card drawn stays face down. */
export function predict({ view, moves }: Known, seat: Seat, commands: readonly Command[]): Prediction {
  let state = stateFromView(view);
  for (const command of commands) {
    if (state.active !== seat) break;
    const outcome = apply(state, command);
    if (!outcome.ok) break;
    if (maySpring(state, command, outcome.state)) return { view, moves, state, held: true };
    state = outcome.state;
    view = viewFor(state, seat);
    moves = [...moves, { seq: headOf(moves) + 1, events: eventsFor(outcome.events, seat).map(faceDown) }];
  }
  return { view, moves, state, held: false };
}

/** What a rebuilt deck gives is only a placeholder, which must not be named as if it were a card. */
function faceDown(event: GameEvent): GameEvent {
  if (event.type === 'drew') return { ...event, drawn: null };
  return event.type === 'redrew' && !event.swapped ? { ...event, hand: null } : event;
}
