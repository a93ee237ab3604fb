'use client';
// Joins nuqs to the address bar. Its own adapter sends each change through Next's router, which writes the address again
// when it has rendered. On a slow device that is after the next change, and so undoes it.
import { usePathname, useSearchParams } from 'next/navigation';
import {
  renderQueryString,
  type unstable_AdapterInterface,
  type unstable_AdapterOptions,
  unstable_createAdapterProvider,
} from 'nuqs/adapters/custom';
import { useCallback, useMemo, useSyncExternalStore } from 'react';

const WRITTEN = 'address-written';

function subscribe(onChange: () => void): () => void {
  const listening = new AbortController();
  for (const type of [WRITTEN, 'popstate']) addEventListener(type, onChange, listening);
  // A link to the bare page clears the query without a render. Next follows it in an effect that must not set state.
  globalThis.navigation?.addEventListener('currententrychange', () => queueMicrotask(onChange), listening);
  return () => listening.abort();
}

function useAddress(): unstable_AdapterInterface {
  const pathname = usePathname();
  const routed = useSearchParams().toString();
  // A new page renders before the address bar shows it.
  const current = (): string => (location.pathname === pathname ? location.search : routed);
  const query = useSyncExternalStore(subscribe, current, () => routed);
  const updateUrl = useCallback(
    (search: URLSearchParams, options: unstable_AdapterOptions) => {
      if (location.pathname !== pathname) return;
      const write = options.history === 'push' ? 'pushState' : 'replaceState';
      // Given its own state back, the router stays out of it.
      history[write](history.state, '', pathname + renderQueryString(search));
      dispatchEvent(new Event(WRITTEN));
    },
    [pathname],
  );
  return { pathname, updateUrl, searchParams: useMemo(() => new URLSearchParams(query), [query]) };
}

export const AddressProvider = unstable_createAdapterProvider(useAddress);
