'use client';

import { useMutation } from '@tanstack/react-query';
import clsx from 'clsx';
import { Bell } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { queryClient, trpc } from '@/app/_kit/api/client';
import type { Words } from '@/app/_kit/shell/domain';
import { Button } from '@/app/_kit/ui/button';
import { Link } from '@/app/_kit/ui/link';
import { localTime } from '@/app/_kit/ui/time';
import { useInbox } from './use-inbox';

function Line({ words, detail, fresh }: { words: Words; detail: string; fresh: boolean }): ReactNode {
  return (
    <DropdownMenu.Item asChild>
      <Link href={words.href} className="flex gap-2.5 rounded-md px-3 py-2 outline-none data-highlighted:bg-gold/15">
        <span aria-hidden className={clsx('mt-1.5 size-2 shrink-0 rounded-full', fresh && 'bg-ember')} />
        <span className={clsx('min-w-0 text-sm wrap-anywhere', !fresh && 'text-muted')}>
          {fresh && <span className="sr-only">New: </span>}
          {words.text}
          <span className="block text-xs text-faint">{detail}</span>
        </span>
      </Link>
    </DropdownMenu.Item>
  );
}

/** The bell in the top bar. Opening it marks its notices read, and they look new until it is opened again. */
export function Inbox(): ReactNode {
  const inbox = useInbox();
  const { waiting = [], notices = [] } = inbox ?? {};
  const unread = notices.filter(({ read }) => !read).map(({ id }) => id);
  const [justRead, setJustRead] = useState<number[]>([]);
  const markRead = useMutation(
    trpc.inbox.markRead.mutationOptions({
      networkMode: 'online',
      onSuccess: () => queryClient.invalidateQueries(trpc.inbox.pathFilter()),
    }),
  );
  const count = waiting.length + unread.length;
  const label = ['Inbox', waiting.length && `${waiting.length} waiting`, unread.length && `${unread.length} unread`];

  function onOpenChange(open: boolean): void {
    if (open) setJustRead(unread);
    if (unread.length > 0) markRead.mutate({ ids: unread });
  }

  return (
    <DropdownMenu.Root modal={false} onOpenChange={onOpenChange}>
      <DropdownMenu.Trigger asChild>
        <Button variant="ghost" size="icon" aria-label={label.filter(Boolean).join(', ')} className="relative">
          <Bell aria-hidden />
          {count > 0 && (
            <span className="absolute top-0.5 right-0.5 min-w-4.5 rounded-full bg-ember px-1 text-xs/4.5 font-bold text-night">
              {count}
            </span>
          )}
        </Button>
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          align="end"
          sideOffset={6}
          collisionPadding={8}
          className="panel z-50 max-h-[min(32rem,var(--radix-dropdown-menu-content-available-height))] w-[min(24rem,100vw-1rem)] animate-rise overflow-y-auto p-1 shadow-float outline-none"
        >
          {waiting.map((words) => (
            <Line key={words.id} words={words} detail="Waiting for you" fresh />
          ))}
          {notices.map(({ id, read, createdAt, ...words }) => (
            <Line key={id} words={words} detail={localTime(createdAt)} fresh={!read || justRead.includes(id)} />
          ))}
          {waiting.length + notices.length === 0 && (
            <DropdownMenu.Item disabled className="px-3 py-4 text-sm text-muted">
              {inbox ? 'Nothing yet. Challenges, trade offers and news of them arrive here.' : 'Loading…'}
            </DropdownMenu.Item>
          )}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
