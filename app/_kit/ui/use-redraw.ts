import { useRouter } from 'next/navigation';
import { useEffect } from 'react';

/**
 * Has the server draw the page again if what it drew is no longer so, as when Back shows the page from a cache.
 * `current` is the same facts as the server has them now, or undefined while that is not known.
 */
export function useRedraw<T>(drawn: T, current: T | undefined): void {
  const router = useRouter();
  const outdatedBy = JSON.stringify(current) === JSON.stringify(drawn) ? undefined : JSON.stringify(current);
  useEffect(() => {
    if (outdatedBy !== undefined) router.refresh();
  }, [outdatedBy, router]);
}
