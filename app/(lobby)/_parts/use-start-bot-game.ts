import { useMutation } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { type Inputs, messageOf, trpc } from '@/app/_kit/api/client';
import { toast } from '@/app/_kit/ui/toast';

/** Starts a stored game against a bot, and goes to its table. */
export function useStartBotGame(): { start: (match: Inputs['bot']['start']) => void; starting: boolean } {
  const router = useRouter();
  const { mutate, isPending } = useMutation(
    trpc.bot.start.mutationOptions({
      onSuccess: ({ gameId }) => router.push(`/game/${gameId}`),
      onError: (error) => toast(messageOf(error), 'danger'),
    }),
  );
  return { start: mutate, starting: isPending };
}
