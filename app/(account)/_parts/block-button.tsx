'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import { Ban } from 'lucide-react';
import type { ReactNode } from 'react';
import { queryClient, trpc } from '@/app/_kit/api/client';
import { Button } from '@/app/_kit/ui/button';
import { toastError } from '@/app/_kit/ui/toast';

export function BlockButton({ name }: { name: string }): ReactNode {
  const { data: names } = useQuery(trpc.player.blocked.queryOptions());
  const block = useMutation(
    trpc.player.block.mutationOptions({
      onSuccess: () => queryClient.invalidateQueries(trpc.player.blocked.queryFilter()),
      onError: toastError,
    }),
  );
  const blocked = names?.includes(name) ?? false;
  return (
    <Button
      variant="ghost"
      disabled={!names}
      busy={block.isPending}
      onClick={() => block.mutate({ name, blocked: !blocked })}
    >
      <Ban aria-hidden /> {blocked ? 'Unblock' : 'Block'}
    </Button>
  );
}
