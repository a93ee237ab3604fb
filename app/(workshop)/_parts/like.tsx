import { useMutation } from '@tanstack/react-query';
import { Heart } from 'lucide-react';
import type { ReactNode } from 'react';
import { queryClient, trpc } from '@/app/_kit/api/client';
import { Button } from '@/app/_kit/ui/button';
import { toastError } from '@/app/_kit/ui/toast';
import type { ShownCard } from '@/server/modules/workshop';

export function Like({ card: { id, name }, mine, likes, liked }: ShownCard): ReactNode {
  const like = useMutation(
    trpc.workshop.like.mutationOptions({
      onError: toastError,
      onSuccess: () => queryClient.invalidateQueries(trpc.workshop.pathFilter()),
    }),
  );
  return (
    <Button
      variant="ghost"
      size="sm"
      aria-label={`Like ${name}: ${likes} so far`}
      aria-pressed={liked}
      disabled={mine || like.isPending}
      onClick={() => like.mutate({ id, liked: !liked })}
    >
      <Heart aria-hidden className={liked ? 'fill-defence text-defence' : undefined} /> {likes}
    </Button>
  );
}
