import { useMutation } from '@tanstack/react-query';
import { queryClient, trpc } from '@/app/_kit/api/client';
import { toastError } from '@/app/_kit/ui/toast';

/** A change to a run. It stays busy until the page shows what the server holds, whether it worked or not. */
export function useRunChange<Input = void>(
  call: (input: Input) => Promise<unknown>,
): { send: (input: Input) => void; busy: boolean } {
  const { mutate, isPending } = useMutation({
    mutationFn: (input: Input) => call(input),
    onError: toastError,
    onSettled: () => queryClient.invalidateQueries(trpc.run.pathFilter()),
  });
  return { send: mutate, busy: isPending };
}
