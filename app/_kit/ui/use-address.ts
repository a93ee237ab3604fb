// State that lives in the address's query. nuqs parses and writes the values, but its hooks are not used: they send each
// change through Next's router, which writes the address again after rendering, and on a slow device undoes a later change.
import { usePathname, useSearchParams } from 'next/navigation';
import { createLoader, createSerializer, type inferParserType, type Nullable, type ParserMap } from 'nuqs';
import { useCallback, useMemo, useSyncExternalStore } from 'react';
import { createStore } from '../state/store';

/** Safari refuses more than 100 rewrites of the address in 30 seconds. */
const BURST = 30;
const WRITE_EVERY_MS = 500;

/** A change that the page shows, and that the address bar has yet to. */
const unwritten = createStore<{ pathname: string; search: string } | null>(null);
let recentWrites = 0;

function flush(): void {
  const change = unwritten.get();
  // Passing Next's own history state back keeps its router from reacting to the change.
  if (change?.pathname === location.pathname) history.replaceState(history.state, '', change.pathname + change.search);
  unwritten.set(null);
}

function replace(pathname: string, search: string): void {
  const waiting = unwritten.get() !== null;
  unwritten.set({ pathname, search });
  if (waiting) return;
  if (recentWrites >= BURST) return void setTimeout(flush, WRITE_EVERY_MS);
  recentWrites++;
  setTimeout(() => recentWrites--, 30_000);
  flush();
}

function subscribe(onChange: () => void): () => void {
  const listening = new AbortController();
  addEventListener('popstate', () => unwritten.set(null), listening);
  // A link to the bare page clears the query without a render. Next follows it in an effect that must not set state.
  globalThis.navigation?.addEventListener('currententrychange', () => queueMicrotask(onChange), listening);
  listening.signal.addEventListener('abort', unwritten.subscribe(onChange));
  return () => listening.abort();
}

function searchAt(pathname: string): string | undefined {
  const change = unwritten.get();
  if (location.pathname !== pathname) return undefined;
  return change?.pathname === pathname ? change.search : location.search;
}

/** Null clears all the values. With `push`, the change is a step that Back undoes. */
type SetAddress<Values> = (change: Partial<Nullable<Values>> | null, how?: 'push') => void;

/** `parsers` must be the same object in every render. */
export function useAddress<Parsers extends ParserMap>(
  parsers: Parsers,
): [inferParserType<Parsers>, SetAddress<inferParserType<Parsers>>] {
  const pathname = usePathname();
  // A new page renders before the address bar shows it, so until then the router knows best.
  const routed = useSearchParams().toString();
  const search = useSyncExternalStore(
    subscribe,
    () => searchAt(pathname) ?? routed,
    () => routed,
  );
  const values = useMemo(() => createLoader(parsers)(new URLSearchParams(search)), [parsers, search]);
  const set = useCallback<SetAddress<inferParserType<Parsers>>>(
    (change, how) => {
      const before = searchAt(pathname);
      if (before === undefined) return;
      const after = createSerializer(parsers)(before, change);
      if (how !== 'push') return replace(pathname, after);
      flush();
      history.pushState(history.state, '', pathname + after);
      unwritten.set(null);
    },
    [parsers, pathname],
  );
  return [values, set];
}
