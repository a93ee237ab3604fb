'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { trpc } from '@/app/_api/client';
import { BlockButton } from '@/app/_components/online/block-button';
import { PlayerName } from '@/app/_components/online/player-name';
import { toast, toastError } from '@/app/_components/ui/toast';
import { Switch } from '@/app/_components/ui/toggle';
import { Setting } from './setting';

export function PrivateHistory({ initially }: { initially: boolean }): ReactNode {
  const [saved, setSaved] = useState(initially);
  const save = useMutation(
    trpc.account.setPrivateHistory.mutationOptions({
      onSuccess(_, { privateHistory }) {
        setSaved(privateHistory);
        toast(`Your history is now ${privateHistory ? 'private' : 'public'}.`, 'good');
      },
      onError: toastError,
    }),
  );
  return (
    <Setting about="Hide your games from your profile. In replays you are anonymous, and your deck cannot be copied.">
      <Switch
        label="Private history"
        checked={save.isPending ? save.variables.privateHistory : saved}
        onChange={(privateHistory) => save.mutate({ privateHistory })}
      />
    </Setting>
  );
}

export function BlockedPlayers(): ReactNode {
  const { data: names } = useQuery(trpc.player.blocked.queryOptions());
  return (
    <Setting about="A blocked player cannot challenge you or offer you trades. Block someone from their profile.">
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
