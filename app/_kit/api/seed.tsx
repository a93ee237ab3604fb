'use client';

import { isServer, type QueryClient, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useMemo } from 'react';
import { preloaded } from './client';
import { wasLatelyStale } from './stale';

export interface PreloadedAnswer {
  path: string;
  input: unknown;
  paged: boolean;
  data: unknown;
}

/** Back draws a page again from what the server sent long ago, whose answers must not pass for fresh ones. */
const planted = new Set<string>();

function plant(client: QueryClient, { path, input, paged, data }: PreloadedAnswer): void {
  const queryKey = [path.split('.'), { ...(input !== undefined && { input }), type: paged ? 'infinite' : 'query' }];
  // The stream keeps a query that is on show up to date, so its data may be the newer.
  const known = client.getQueryCache().find({ queryKey });
  if (known?.isActive() && known.state.data !== undefined) return;
  const kept = client.setQueryData(queryKey, paged ? { pages: [data], pageParams: [null] } : data);
  // An answer that equals the one before is kept as the same object, which may be marked already.
  if (wasLatelyStale(path)) preloaded.delete(Object(kept));
  else preloaded.add(Object(kept));
}

/** Puts the answers that `Preload` read into the cache, before `children` look there. */
export function Seed({
  id,
  answers,
  children,
}: {
  id: string;
  answers: PreloadedAnswer[];
  children: ReactNode;
}): ReactNode {
  const client = useQueryClient();
  useMemo(() => {
    if (planted.has(id)) return;
    if (!isServer) planted.add(id);
    for (const answer of answers) plant(client, answer);
  }, [client, id, answers]);
  return children;
}
