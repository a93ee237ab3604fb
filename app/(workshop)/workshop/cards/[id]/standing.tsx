'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queryClient, trpc } from '@/app/_kit/api/client';
import { useSite } from '@/app/_kit/api/viewer';
import { toastError } from '@/app/_kit/ui/toast';
import { Switch } from '@/app/_kit/ui/toggle';
import { Like } from '@/app/(workshop)/_parts/like';
import { useCurrent } from '@/app/(workshop)/_parts/use-current';
import type { MadeCard } from '@/engine/made';

/** The card's place in the gallery. It asks for that itself, because Back shows this page from a cache. */
export function Standing({ card }: { card: MadeCard }): ReactNode {
  const { id } = card;
  const { gallery } = useSite();
  const query = useQuery(trpc.workshop.card.queryOptions({ id }));
  const { data: shown } = query;
  useCurrent(card, query, (now) => now.card);
  const publish = useMutation(
    trpc.workshop.publish.mutationOptions({
      onError: toastError,
      onSettled: () => queryClient.invalidateQueries(trpc.workshop.pathFilter()),
    }),
  );
  if (!gallery || !shown) return null;
  return (
    <div className="flex items-center gap-3 empty:hidden">
      {shown.mine && (
        <Switch
          label="Show it in the gallery"
          checked={shown.published}
          pending={publish.isPending}
          onChange={(published) => publish.mutate({ id, published })}
        />
      )}
      {shown.published && <Like {...shown} />}
    </div>
  );
}
