'use client';

import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api, trpc } from '@/app/_kit/api/client';
import { Button } from '@/app/_kit/ui/button';
import { Field, Input } from '@/app/_kit/ui/field';
import { Form } from '@/app/_kit/ui/form';
import { Panel } from '@/app/_kit/ui/panel';
import { Lines, Rows } from '@/app/_kit/ui/rows';
import { PlayerName } from '@/app/(account)/_parts/player-name';
import { refreshFriends, useFriendship } from '../_parts/use-friendship';

export function AddFriend(): ReactNode {
  const [sent, setSent] = useState(0);
  async function add(field: (name: string) => string): Promise<void> {
    await api.friend.add.mutate({ name: field('friend') });
    await refreshFriends();
    setSent(sent + 1);
  }
  return (
    <Panel title="Add a friend">
      <Form action="Send a request" onSubmit={add}>
        <Field label="Their name">
          <Input key={sent} name="friend" autoCapitalize="none" autoComplete="off" />
        </Field>
      </Form>
    </Panel>
  );
}

function Request({ name, received }: { name: string; received: boolean }): ReactNode {
  const accept = useFriendship('add', name);
  return (
    <li>
      <Lines title={<PlayerName name={name} />} detail={received ? 'Wants to be friends' : 'Has yet to answer'} />
      <Button size="sm" variant="ghost" {...useFriendship('remove', name)}>
        {received ? 'Decline' : 'Withdraw'}
      </Button>
      {received && (
        <Button size="sm" variant="primary" {...accept}>
          Accept
        </Button>
      )}
    </li>
  );
}

export function Requests(): ReactNode {
  const requests = useQuery(trpc.friend.ties.queryOptions()).data?.filter(({ state }) => state !== 'friend') ?? [];
  if (requests.length === 0) return null;
  return (
    <Panel title="Requests">
      <Rows>
        {requests.map(({ name, state }) => (
          <Request key={name} name={name} received={state === 'received'} />
        ))}
      </Rows>
    </Panel>
  );
}
