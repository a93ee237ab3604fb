import { type GameEvent, type View, viewAfter } from '@/engine';
import type { Beat } from './beat';
import { type Cause, stage } from './staging';

/** Stages events, in their order, as the beats that lead from one view to the next. */
export function beatsOf(start: View, events: readonly GameEvent[], end: View): Beat[] {
  let view = start;
  let cause: Cause | undefined;
  const beats = events.flatMap((event, index) => {
    const before = view;
    view = viewAfter(view, event);
    if ('target' in event || event.type === 'triggered') cause = event;
    return stage(event, { before, view, cause, next: events[index + 1] });
  });
  return [...beats, { view: end, ms: 0 }];
}
