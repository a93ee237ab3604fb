import { useQuery } from '@tanstack/react-query';
import { useViewer } from '../api/viewer';
import { type Stored, useStored } from './stored';

const TRY_AGAIN_MS = 20_000;

export interface Handover {
  state: 'none' | 'sending' | 'failed';
  busy: boolean;
  retry: () => void;
}

/**
 * Sends a visitor's stored progress to their account, and forgets it once the server has it. `send` must be safe to
 * repeat. It is a query so that all components that use one `name` share one request and its result.
 */
export function useHandOver<T>(name: string, kept: Stored<T>, send: (value: T) => Promise<void>): Handover {
  const value = useStored(kept);
  const enabled = useViewer() !== null && value !== undefined;
  const { errorUpdateCount, isFetching, refetch } = useQuery({
    queryKey: ['hand over', name, value],
    async queryFn() {
      if (value !== undefined) await send(value);
      if (JSON.stringify(kept.get()) === JSON.stringify(value)) kept.set(undefined);
      return null;
    },
    enabled,
    retry: false,
    networkMode: 'always',
    refetchOnReconnect: true,
    refetchInterval: TRY_AGAIN_MS,
  });
  const state = !enabled ? 'none' : errorUpdateCount > 0 ? 'failed' : 'sending';
  return { state, busy: isFetching, retry: () => void refetch() };
}
