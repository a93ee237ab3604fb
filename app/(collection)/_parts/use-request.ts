import { useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import { v4 as uuid } from 'uuid';
import { isTransient } from '@/app/_kit/api/client';
import { toastError } from '@/app/_kit/ui/toast';
import { refreshHoldings } from './use-collection';

const RETRIES = 2;

/**
 * A change to what the player holds. Until the server has answered it, every try of the same input, by us or by the
 * player, carries the same request id, so a lost answer can't make it happen twice.
 */
export function useRequest<Input, Answer>(
  call: (input: Input, requestId: string) => Promise<Answer>,
  onDone?: (answer: Answer) => void,
): { send: (input: Input) => void; busy: boolean } {
  const unanswered = useRef(new Map<string, string>());
  const { mutate, isPending } = useMutation({
    retry: (failures, error) => failures < RETRIES && isTransient(error),
    mutationFn(input: Input) {
      const key = JSON.stringify(input);
      const requestId = unanswered.current.get(key) ?? uuid();
      unanswered.current.set(key, requestId);
      return call(input, requestId);
    },
    async onSuccess(answer, input) {
      await refreshHoldings();
      unanswered.current.delete(JSON.stringify(input));
      onDone?.(answer);
    },
    onError(error, input) {
      if (!isTransient(error)) unanswered.current.delete(JSON.stringify(input));
      toastError(error);
      void refreshHoldings();
    },
  });
  return { send: mutate, busy: isPending };
}
