import { useMutation } from '@tanstack/react-query';
import { messageOf } from '@/app/_api/client';
import { toast } from '@/app/_components/ui/toast';
import { refresh } from '../_parts/use-event';

/** Makes a call that changes the event. It is `busy` until the page shows the change, and a refusal is a toast. */
export function useAct(id: string): { act: (call: () => Promise<unknown>) => void; busy: boolean } {
  const { mutate, isPending } = useMutation({
    mutationFn: (call: () => Promise<unknown>) => call(),
    onSuccess: () => refresh(id),
    onError: (error) => toast(messageOf(error), 'danger'),
  });
  return { act: (call) => mutate(call), busy: isPending };
}
