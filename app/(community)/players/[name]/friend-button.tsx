'use client';

import { useQuery } from '@tanstack/react-query';
import { UserCheck, UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { trpc } from '@/app/_kit/api/client';
import { Button, ButtonLink } from '@/app/_kit/ui/button';
import { useFriendship } from '../../_parts/use-friendship';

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
