import type { ReactNode } from 'react';
import { messageOf, NO_ANSWER } from '../api/client';
import { ErrorState, Skeleton } from './states';

interface LoadedProps<Data> {
  query: {
    data: Data | undefined;
    error: unknown;
    refetch: () => unknown;
    isPaused?: boolean;
    isPlaceholderData?: boolean;
  };
  children: (data: Data) => ReactNode;
}

/**
 * A query's data, or its loading or error state. Data that has loaded stays while a refresh fails. Another query's data,
 * which stands in while this one loads, goes when the site can't be reached.
 */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  const { data, error, refetch, isPaused, isPlaceholderData } = query;
  if (data !== undefined && !(isPaused && isPlaceholderData)) return children(data);
  if (!error && !isPaused) return <Skeleton className="h-16" />;
  return <ErrorState error={{ message: error ? messageOf(error) : NO_ANSWER }} onRetry={refetch} />;
}
