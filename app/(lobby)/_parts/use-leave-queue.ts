import { useMutation } from '@tanstack/react-query';
import { isTransient, queryClient, trpc } from '@/app/_kit/api/client';
import { toastError } from '@/app/_kit/ui/toast';

export function useLeaveQueue(): { leave: () => void; leaving: boolean } {
  const { mutate, isPending } = useMutation(
    trpc.queue.leave.mutationOptions({
      // Tapped offline, it waits for the network: a ticket left behind could start a game that nobody wants.
      networkMode: 'online',
      retry: (_failures, error) => isTransient(error),
      onSuccess: () => queryClient.invalidateQueries(trpc.queue.pathFilter()),
      onError: toastError,
    }),
  );
  return { leave: () => mutate(), leaving: isPending };
}
