'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { messageOf, queryClient, trpc } from '@/app/_kit/api/client';
import { Skeleton } from '@/app/_kit/ui/states';
import { toast } from '@/app/_kit/ui/toast';
import { Switch } from '@/app/_kit/ui/toggle';
import { BlockButton } from '../_parts/block-button';
import { PlayerName } from '../_parts/player-name';
import { Setting } from '../_parts/setting';

/** It asks for the setting itself, because Back shows this page from a cache. */
export function PrivateHistory(): ReactNode {
  const { data: me } = useQuery(trpc.account.me.queryOptions());
  const save = useMutation(
    trpc.account.setPrivateHistory.mutationOptions({
      onSuccess(_, { privateHistory }) {
        queryClient.setQueryData(trpc.account.me.queryKey(), (before) => before && { ...before, privateHistory });
        toast(`Your history is now ${privateHistory ? 'private' : 'public'}.`, 'good');
      },
      onError: (error) => toast(`That was not saved. ${messageOf(error)}`, 'danger'),
      // A change whose answer was lost may have been made.
      onSettled: () => void queryClient.invalidateQueries(trpc.account.me.queryFilter()),
    }),
  );
  return (
    <Setting about="Hide your games from your profile. In replays you are anonymous, and your deck cannot be copied.">
      {me ? (
        <Switch
          label="Private history"
          checked={save.isPending ? save.variables.privateHistory : me.privateHistory}
          pending={save.isPending}
          onChange={(privateHistory) => save.mutate({ privateHistory })}
        />
      ) : (
        <Skeleton className="h-8 w-36" />
      )}
    </Setting>
  );
}

export function BlockedPlayers(): ReactNode {
  const { data: names } = useQuery(trpc.player.blocked.queryOptions());
  return (
    <Setting about="A blocked player cannot challenge you, offer you trades or be your friend. Block someone from their profile.">
      {names?.length === 0 && <span className="text-sm text-faint">Nobody is blocked</span>}
      <ul className="flex flex-col gap-1 empty:hidden">
        {names?.map((name) => (
          <li key={name} className="flex items-center justify-between gap-3 text-sm">
            <PlayerName name={name} />
            <BlockButton name={name} />
          </li>
        ))}
      </ul>
    </Setting>
  );
}
