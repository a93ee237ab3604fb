import { queryClient } from './client';

/** A page that is on its way was drawn no longer ago than this. */
const REMEMBERED_MS = 10_000;

const staleAt = new Map<string | null, number>();

const keyOf = (path: string | null): string[][] => (path === null ? [] : [path.split('.')]);

/** Has the queries under `path` read again, or with null all of the site's. Those in `except` see to themselves. */
export function markStale(path: string | null, except: string[] = []): void {
  staleAt.set(path, performance.now());
  const filter = {
    queryKey: keyOf(path),
    predicate: ({ queryKey: [name], options }: { queryKey: readonly unknown[]; options: object }) =>
      Array.isArray(name) && !except.includes(name.join('.')) && Object(options).staleTime !== Infinity,
  };
  // Invalidating alone would reuse a first request that set out before the change.
  void queryClient.cancelQueries(filter).then(() => queryClient.invalidateQueries(filter));
}

/** Whether an answer that comes with a page may have been read before a change that the stream has told of. */
export function wasLatelyStale(path: string): boolean {
  const names = [null, path, path.replace(/\..*/, '')];
  return names.some((name) => performance.now() - (staleAt.get(name) ?? -Infinity) < REMEMBERED_MS);
}
