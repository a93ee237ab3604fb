import { useMutation } from '@tanstack/react-query';
import { queryClient, trpc } from '@/app/_kit/api/client';
import { toastError } from '@/app/_kit/ui/toast';

/** The props of a button that withdraws or declines a challenge. */
export function useCloseChallenge(id: string): { busy: boolean; onClick: () => void } {
  const { mutate, isPending } = useMutation(
    trpc.challenge.close.mutationOptions({
      onSuccess: () => queryClient.invalidateQueries(trpc.challenge.pathFilter()),
      onError: toastError,
    }),
  );
  return { busy: isPending, onClick: () => mutate({ id }) };
}
