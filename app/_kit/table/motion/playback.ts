import type { CardView, View } from '@/engine';
import { headOf, type TableMove } from '../model/session';
import type { Sound } from '../sound/recipes';
import type { Beat } from './beat';
import { beatsOf } from './beats';
import type { VisualEffect } from './effects';

/** More moves than this at once are a jump, not play. */
const MOST_MOVES_AT_ONCE = 2;
/** With more than this left to show, the pace picks up: four times as much takes twice as long. */
const COMFORTABLE_LAG_MS = 2600;
const HOPELESS_LAG_MS = 60_000;

/** What the table draws at one moment. */
export interface AnimationFrame {
  view: View;
  /** Nothing is left to show: `view` is the latest position. */
  settled: boolean;
  effects: readonly VisualEffect[];
  sounds: readonly Sound[];
  /** Cards that arrive in this frame. */
  entering: readonly number[];
  /** The turn whose banner was raised last. */
  banner: number | null;
  spotlight: CardView | null;
  caption: string | null;
}

const restingAt = (view: View): AnimationFrame => ({
  view,
  settled: true,
  effects: [],
  sounds: [],
  entering: [],
  banner: null,
  spotlight: null,
  caption: null,
});

/** Walks the drawn position towards the latest one, an event at a time. */
export class Playback {
  #frame: AnimationFrame;
  #latest: View;
  #head: number;
  #queue: Beat[] = [];
  #pace = 1;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #listeners = new Set<() => void>();

  constructor(view: View, moves: readonly TableMove[]) {
    this.#frame = restingAt(view);
    this.#latest = view;
    this.#head = headOf(moves);
  }

  readonly read = (): AnimationFrame => this.#frame;

  readonly watch = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  follow(view: View, moves: readonly TableMove[], speed = 1): void {
    const before = this.#latest;
    const added = moves.filter(({ seq }) => seq > this.#head);
    const step = headOf(moves) - this.#head;
    this.#latest = view;
    this.#head = headOf(moves);

    if (step !== added.length || step > MOST_MOVES_AT_ONCE) return this.skip();
    if (step === 0) {
      if (view !== before && this.#frame.settled) this.#advance();
      return;
    }
    const events = added.flatMap((move) => move.events);
    this.#queue.push(...beatsOf(before, events, view));
    const lag = this.#queue.reduce((sum, beat) => sum + beat.ms, 0);
    this.#pace = Math.min(1, Math.sqrt(COMFORTABLE_LAG_MS / lag)) / speed;
    if (lag > HOPELESS_LAG_MS) this.skip();
    else if (this.#frame.settled) this.#advance();
  }

  /** Goes straight to the latest position. */
  readonly skip = (): void => {
    clearTimeout(this.#timer);
    this.#queue = [];
    this.#show(restingAt(this.#latest));
  };

  /** Shows the next beat that takes time, together with the instant ones before it. */
  #advance(): void {
    const end = this.#queue.findIndex((beat) => beat.ms > 0);
    const beats = this.#queue.splice(0, end < 0 ? Infinity : end + 1);
    const timed = end < 0 ? undefined : beats.at(-1);
    if (timed) this.#timer = setTimeout(() => this.#advance(), timed.ms * this.#pace);
    this.#show({
      view: timed?.view ?? this.#latest,
      settled: !timed,
      effects: beats.flatMap((beat) => beat.effects ?? []),
      sounds: beats.flatMap((beat) => beat.sound ?? []),
      entering: [...(timed ? this.#frame.entering : []), ...beats.flatMap((beat) => beat.entering ?? [])],
      banner: beats.findLast((beat) => beat.banner)?.banner ?? this.#frame.banner,
      spotlight: beats.findLast((beat) => beat.spotlight)?.spotlight ?? this.#frame.spotlight,
      caption: beats.findLast((beat) => beat.caption)?.caption ?? this.#frame.caption,
    });
  }

  #show(frame: AnimationFrame): void {
    this.#frame = frame;
    this.#listeners.forEach((listener) => listener());
  }
}
