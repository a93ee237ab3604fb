import { type RefObject, useEffect, useLayoutEffect, useState, useSyncExternalStore } from 'react';
import type { View } from '@/engine';
import type { TableMove } from '../model/session';
import { playSound } from '../sound/sounds';
import { playEffect } from './effects';
import { type AnimationFrame, Playback } from './playback';

export function usePlayback(
  table: RefObject<HTMLElement | null>,
  view: View,
  moves: readonly TableMove[],
  speed: number | undefined,
): { frame: AnimationFrame; skip: () => void } {
  const [playback] = useState(() => new Playback(view, moves));
  const frame = useSyncExternalStore(playback.watch, playback.read, playback.read);

  useLayoutEffect(() => {
    playback.follow(view, moves, speed);
    if (document.hidden) playback.skip();
  }, [playback, view, moves, speed]);

  // A hidden tab animates nothing, but still plays a sound when the player's turn begins.
  const calledAt = view.active === view.viewer && !view.result ? view.turn : null;
  useEffect(() => {
    if (calledAt !== null && document.hidden) playSound('turn');
  }, [calledAt]);

  useEffect(() => {
    document.addEventListener('visibilitychange', playback.skip);
    return () => {
      document.removeEventListener('visibilitychange', playback.skip);
      playback.skip();
    };
  }, [playback]);

  useLayoutEffect(() => {
    for (const effect of frame.effects) if (table.current) playEffect(table.current, effect);
    new Set(frame.sounds).forEach(playSound);
  }, [table, frame]);

  return { frame, skip: playback.skip };
}
