import { hashKey, type QueryKey, useQuery, type UseQueryOptions, type UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import { queryClient } from './client';
import { follow } from './stream';

const POLL_MS = 4000;

/** `useQuery` for a query that the server keeps up to date, by sending each new answer. */
export function useFollowed<Data, Failure, Key extends QueryKey>(
  options: UseQueryOptions<Data, Failure, Data, Key>,
): UseQueryResult<Data, Failure> {
  const hash = hashKey(options.queryKey);
  useEffect(() => {
    // tRPC's key holds the path and the input.
    const queryKey: [string[], { input?: unknown }] = JSON.parse(hash);
    function show(data: unknown): void {
      // A request that is on its way may bring an older answer.
      void queryClient.cancelQueries({ queryKey });
      queryClient.setQueryData(queryKey, data);
    }
    const onRefusal = (): void => void queryClient.invalidateQueries({ queryKey });
    return follow(queryKey[0].join('.'), {
      input: () => queryKey[1].input,
      onAnswer: show,
      onNews: show,
      onRefusal,
      pollMs: POLL_MS,
    }).stop;
  }, [hash]);
  return useQuery({ ...options, refetchOnWindowFocus: false });
}
