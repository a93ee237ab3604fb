'use client';

import { useQuery } from '@tanstack/react-query';
import { UserCheck, UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { trpc } from '@/app/_api/client';
import { useFriendship } from '@/app/_components/online/use-friendship';
import { Button, ButtonLink } from '@/app/_components/ui/button';

export function FriendButton({ name }: { name: string }): ReactNode {
  const { data: ties } = useQuery(trpc.friend.ties.queryOptions());
  const add = useFriendship('add', name);
  const state = ties?.find((tie) => tie.name === name)?.state;
  if (state === 'friend' || state === 'sent') {
    return (
      <ButtonLink href="/friends">
        <UserCheck aria-hidden /> {state === 'friend' ? 'Friends' : 'Request sent'}
      </ButtonLink>
    );
  }
  return (
    <Button disabled={!ties} {...add}>
      <UserPlus aria-hidden /> {state ? 'Accept as a friend' : 'Add friend'}
    </Button>
  );
}
