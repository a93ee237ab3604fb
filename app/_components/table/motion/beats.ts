import type { CardView, GameEvent, View } from '@/engine';
import type { Sound } from '../sound/recipes';
import type { Effect } from './effects';
import { patch } from './patch';
import { type Cause, stage } from './staging';

/** One moment of an animation: a position, what decorates it, and how long it holds. */
export interface Beat {
  view: View;
  ms: number;
  effects?: Effect[];
  sound?: Sound;
  entering?: number[];
  banner?: number;
  /** A card that someone else has played, held up to be read. */
  spotlight?: CardView;
  /** Says why the next things happen. */
  caption?: string;
}

/** Stages events, in their order, as the beats that lead from one view to the next. */
export function beatsOf(start: View, events: readonly GameEvent[], end: View): Beat[] {
  let view = start;
  let cause: Cause | undefined;
  const beats = events.flatMap((event, index) => {
    const before = view;
    view = patch(view, event);
    if (event.type === 'played' || event.type === 'attacked' || event.type === 'used' || event.type === 'triggered') {
      cause = event;
    }
    return stage(event, { before, view, cause, next: events[index + 1] });
  });
  return [...beats, { view: end, ms: 0 }];
}
