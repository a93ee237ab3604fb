import { useMutation } from '@tanstack/react-query';
import { messageOf } from '@/app/_kit/api/client';
import { toast } from '@/app/_kit/ui/toast';
import { refresh } from './use-tournament';

/** Makes a call that changes the tournament. It is `busy` until the page shows the change, and a refusal is a toast. */
export function useAct(id: string): { act: (call: () => Promise<unknown>) => void; busy: boolean } {
  const { mutate, isPending } = useMutation({
    mutationFn: (call: () => Promise<unknown>) => call(),
    onSuccess: () => refresh(id),
    onError: (error) => toast(messageOf(error), 'danger'),
  });
  return { act: (call) => mutate(call), busy: isPending };
}
