'use client';

import { useQuery } from '@tanstack/react-query';
import { ArrowLeftRight, Bell, Swords } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { trpc } from '@/app/_api/client';
import { Button } from '../ui/button';
import { Menu } from '../ui/menu';
import { toast } from '../ui/toast';

interface Letter {
  id: string;
  label: string;
  icon: ReactNode;
  href: string;
}

/** Undefined until it has loaded. */
function useLetters(): Letter[] | undefined {
  const { data: challenges } = useQuery(trpc.challenge.mine.queryOptions(undefined, { refetchInterval: 30_000 }));
  const { data: offers } = useQuery(trpc.trade.inbox.queryOptions(undefined, { refetchInterval: 60_000 }));
  if (!challenges || !offers) return undefined;
  const received = challenges
    .filter(({ mine }) => !mine)
    .map(({ id, from, rematchOf }) => ({
      id,
      label: rematchOf ? `${from} wants a rematch` : `${from} challenges you`,
      icon: <Swords aria-hidden />,
      href: `/challenge/${id}`,
    }));
  const icon = <ArrowLeftRight aria-hidden />;
  return [
    ...received,
    ...offers.map(({ id, from }) => ({ id, label: `${from} offers a trade`, icon, href: '/trades' })),
  ];
}

function useAnnouncements(letters: Letter[] | undefined): void {
  const seen = useRef<Set<string>>(undefined);
  useEffect(() => {
    if (!letters) return;
    for (const { id, label } of letters) if (seen.current?.has(id) === false) toast(`${label}. See your inbox.`);
    seen.current = new Set(letters.map(({ id }) => id));
  }, [letters]);
}

export function Inbox(): ReactNode {
  const letters = useLetters();
  useAnnouncements(letters);
  const count = letters?.length ?? 0;
  return (
    <Menu
      trigger={
        <Button
          variant="ghost"
          size="icon"
          aria-label={count ? `Inbox, ${count} waiting` : 'Inbox'}
          className="relative"
        >
          <Bell aria-hidden />
          {count > 0 && (
            <span className="absolute top-0.5 right-0.5 min-w-4.5 rounded-full bg-ember px-1 text-xs/4.5 font-bold text-night">
              {count}
            </span>
          )}
        </Button>
      }
      items={letters?.length ? letters : [{ label: 'No challenges or offers', disabled: true }]}
    />
  );
}
