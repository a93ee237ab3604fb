import { useEffect, useRef } from 'react';
import { api } from '@/app/_api/client';

const AT_MOST_EVERY_MS = 20_000;

/** Asks for the achievements that the player has reached, as they move from one page to another. */
export function useCollectAchievements(path: string): void {
  const last = useRef({ path, at: -Infinity });
  useEffect(() => {
    if (path === last.current.path || performance.now() - last.current.at < AT_MOST_EVERY_MS) return;
    last.current = { path, at: performance.now() };
    // Whatever is missed now is found the next time.
    api.honour.collect.mutate().catch(() => undefined);
  }, [path]);
}
