import { useSyncExternalStore } from 'react';

const never = () => (): void => undefined;

/** False in the page that the server drew, until its script has taken over and can answer input. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}
