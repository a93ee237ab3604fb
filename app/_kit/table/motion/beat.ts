import type { CardView, View } from '@/engine';
import type { Sound } from '../sound/recipes';
import type { VisualEffect } from './effects';

/** One moment of an animation: a position, what decorates it, and how long it holds. */
export interface Beat {
  view: View;
  ms: number;
  effects?: VisualEffect[];
  sound?: Sound;
  entering?: number[];
  banner?: number;
  /** A card that someone else has played, held up to be read. */
  spotlight?: CardView;
  /** Says why the next things happen. */
  caption?: string;
}
