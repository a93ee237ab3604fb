import type { ReactNode } from 'react';
import { messageOf } from '../api/client';
import { ErrorState, Skeleton } from './states';

interface LoadedProps<Data> {
  query: { data: Data | undefined; error: unknown; refetch: () => unknown };
  children: (data: Data) => ReactNode;
}

/** A query's data, or its loading or error state. Data that has loaded stays while a refresh fails. */
export function Loaded<Data>({ query: { data, error, refetch }, children }: LoadedProps<Data>): ReactNode {
  if (data !== undefined) return children(data);
  return error ? <ErrorState error={{ message: messageOf(error) }} onRetry={refetch} /> : <Skeleton className="h-16" />;
}
