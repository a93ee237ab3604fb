'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '@/app/_kit/api/client';
import { Skeleton } from '@/app/_kit/ui/states';
import { toastError } from '@/app/_kit/ui/toast';
import { Switch } from '@/app/_kit/ui/toggle';
import { hasPush, ownSubscription, startPush, stopPush } from '../_parts/push';
import { Setting } from '../_parts/setting';

/** Null where the browser has no push. */
async function readState(): Promise<{ key: string; on: boolean } | null> {
  if (!hasPush()) return null;
  const [{ key, endpoints }, own] = await Promise.all([api.push.status.query(), ownSubscription()]);
  return { key, on: own !== null && endpoints.includes(own.endpoint) };
}

export function PushNotices(): ReactNode {
  const { data: state, refetch } = useQuery({ queryKey: ['push'], queryFn: readState });
  const change = useMutation({
    mutationFn: (key: string | null) => (key ? startPush(key) : stopPush()),
    onError: toastError,
    onSettled: () => refetch(),
  });
  if (state === null) {
    return (
      <Setting about="This browser cannot show notices from here. They need an https address, and on an iPhone the site must be on the home screen." />
    );
  }
  return (
    <Setting about="Hear of your turn in a game by days, a challenge, a trade offer and an event’s round, even with the site closed.">
      {state ? (
        <Switch
          label="Notices on this device"
          checked={state.on}
          pending={change.isPending}
          onChange={(on) => change.mutate(on ? state.key : null)}
        />
      ) : (
        <Skeleton className="h-8 w-36" />
      )}
    </Setting>
  );
}
