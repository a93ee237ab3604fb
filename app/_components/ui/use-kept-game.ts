import { useEffect, useEffectEvent, useRef } from 'react';
import type { Stored } from './stored';
import { toast } from './toast';

/**
 * Gives the way to save a game that a table has opened from `kept`. A save replaces only the version that this tab last
 * saw. If another tab has moved on, nothing is saved, and `reopen` must set the table afresh. That also happens when the
 * player comes back to this tab. Without `reopen`, as for a finished game, the table stays as it is.
 */
export function useKeptGame<T>(kept: Stored<T>, reopen: (() => void) | undefined): (game: T | undefined) => boolean {
  const version = (): string | undefined => JSON.stringify(kept.get());
  const seen = useRef(version());

  function isCurrent(): boolean {
    if (seen.current === version()) return true;
    if (!reopen) return false;
    seen.current = version();
    toast('This game has moved on in another tab.');
    reopen();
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
    kept.set(game);
    seen.current = version();
    return true;
  };
}
