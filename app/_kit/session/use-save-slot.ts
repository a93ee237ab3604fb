import { useEffect, useEffectEvent, useRef } from 'react';
import type { Stored } from '../storage/stored';
import { toast } from '../ui/toast';

/**
 * Returns a function that saves to a slot which other tabs may write to as well. If another tab has written since this
 * one last looked, nothing is saved and `onMovedOn` is called to reload the game. That check also runs whenever this
 * tab regains the focus.
 */
export function useSaveSlot<T>(slot?: Stored<T>, onMovedOn?: () => void): (game: T | undefined) => boolean {
  const version = (): string | undefined => JSON.stringify(slot?.get());
  const seen = useRef(version());

  function isCurrent(): boolean {
    if (seen.current === version()) return true;
    if (!onMovedOn) return false;
    seen.current = version();
    toast('This game has moved on in another tab.');
    onMovedOn();
    return false;
  }

  const check = useEffectEvent(isCurrent);
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('focus', () => check(), listening);
    return () => listening.abort();
  }, []);

  return (game) => {
    if (!isCurrent()) return false;
    slot?.set(game);
    seen.current = version();
    return true;
  };
}
