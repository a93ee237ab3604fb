import { useEffect, useEffectEvent, useRef } from 'react';
import type { Stored } from '../storage/stored';
import { toast } from '../ui/toast';

/**
 * Gives the way to write to a slot that other tabs may write to as well. A save replaces only the version that this tab
 * last saw. If another tab has moved on, nothing is saved, and `onMovedOn` must set the table afresh. It is also called
 * when the player comes back to this tab.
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
