import { useMutation } from '@tanstack/react-query';
import { api, queryClient, trpc } from '@/app/_kit/api/client';
import { toastError } from '@/app/_kit/ui/toast';

export const refreshFriends = (): Promise<void> => queryClient.invalidateQueries(trpc.friend.pathFilter());

/** The props of a button that adds a friend or accepts their request, or that removes, withdraws or declines. */
export function useFriendship(change: 'add' | 'remove', name: string): { busy: boolean; onClick: () => void } {
  const { mutate, isPending } = useMutation({
    mutationFn: () => api.friend[change].mutate({ name }),
    onSuccess: refreshFriends,
    onError: toastError,
  });
  return { busy: isPending, onClick: () => mutate() };
}
