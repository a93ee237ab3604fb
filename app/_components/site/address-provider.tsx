'use client';
// Joins nuqs to the address bar. Its own adapter sends each change through Next's router, which writes the address again
// when it has rendered. On a slow device that is after the next change, and so undoes it.
import { usePathname, useSearchParams } from 'next/navigation';
import {
  renderQueryString,
  type unstable_AdapterInterface,
  unstable_createAdapterProvider,
} from 'nuqs/adapters/custom';
import { useCallback, useMemo, useSyncExternalStore } from 'react';

const WRITTEN = 'address-written';

function subscribe(onChange: () => void): () => void {
  const listening = new AbortController();
  addEventListener(WRITTEN, onChange, listening);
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
    (search: URLSearchParams) => {
      if (location.pathname !== pathname) return;
      // Given its own state back, the router stays out of it.
      history.replaceState(history.state, '', pathname + renderQueryString(search));
      dispatchEvent(new Event(WRITTEN));
    },
    [pathname],
  );
  return { pathname, updateUrl, searchParams: useMemo(() => new URLSearchParams(query), [query]) };
}

export const AddressProvider = unstable_createAdapterProvider(useAddress);
