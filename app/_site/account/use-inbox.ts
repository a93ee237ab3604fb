import { useQuery } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { useEffect, useMemo, useRef } from 'react';
import { trpc } from '@/app/_kit/api/client';
import { useViewer } from '@/app/_kit/api/viewer';
import type { InboxNotice, Words } from '@/app/_kit/shell/domain';
import { toast } from '@/app/_kit/ui/toast';
import { useHydrated } from '@/app/_kit/ui/use-hydrated';
import { counted } from '@/engine/text';
import { wordsFor } from '../map/domains';

interface InboxContents {
  /** What waits for an answer. It leaves the inbox when it gets one. */
  waiting: (Words & { id: string })[];
  /** What has happened, newest first. */
  notices: (Words & Pick<InboxNotice, 'id' | 'read' | 'createdAt'>)[];
}

/** Undefined until it has loaded. */
export function useInbox(): InboxContents | undefined {
  const { data: challenges } = useQuery(trpc.challenge.mine.queryOptions());
  const { data: offers } = useQuery(trpc.trade.inbox.queryOptions());
  const { data: entries } = useQuery(trpc.inbox.list.queryOptions());
  const { data: ties } = useQuery(trpc.friend.ties.queryOptions());
  const { data: games } = useQuery(trpc.game.byDays.queryOptions());
  const staff = (useViewer()?.role ?? 'player') !== 'player';
  const reports = useQuery(trpc.moderation.queue.queryOptions(undefined, { enabled: staff })).data?.length;
  // Some notices' words depend on the browser's address.
  const inBrowser = useHydrated();
  return useMemo(() => {
    if (!inBrowser || !challenges || !offers || !entries || !ties || !games) return undefined;
    const turns = games
      .filter(({ yourTurn, drawOffered }) => yourTurn || drawOffered)
      .map(({ id, turn, opponent, yourTurn }) => ({
        id: `${id} ${turn}`,
        text: yourTurn ? `It is your turn against ${opponent}.` : `${opponent} offers a draw.`,
        href: `/game/${id}`,
        quiet: location.pathname === `/game/${id}`,
      }));
    const requests = ties
      .filter(({ state }) => state === 'received')
      .map(({ name }) => ({ id: `friend ${name}`, text: `${name} wants to be friends.`, href: '/friends' }));
    const received = challenges
      .filter(({ mine }) => !mine)
      .map(({ id, from, rematchOf }) => ({
        id,
        text: rematchOf ? `${from} wants a rematch.` : `${from} challenges you.`,
        href: `/challenge/${id}`,
      }));
    return {
      waiting: [
        ...received,
        ...offers.map(({ id, from }) => ({ id, text: `${from} offers a trade.`, href: '/trades' })),
        ...turns,
        ...requests,
        ...(reports ? [{ id: 'reports', text: `${counted(reports, 'report')} to look at.`, href: '/host' }] : []),
      ],
      notices: entries.map((entry) => ({ ...entry, ...wordsFor(entry) })),
    };
  }, [inBrowser, challenges, offers, entries, ties, games, reports]);
}

/** Toasts what reaches the inbox while the page is open. What `held` covers is saved for later. Nobody is led away unless `free`. */
export function useAnnouncements(held: 'nothing' | 'all-but-urgent' | 'all', free: boolean): void {
  const inbox = useInbox();
  const router = useRouter();
  const seen = useRef<Set<string | number>>(undefined);
  useEffect(() => {
    if (!inbox) return;
    const news = [...inbox.waiting, ...inbox.notices.filter(({ read }) => !read).toReversed()];
    const before = seen.current;
    seen.current = new Set(news.map(({ id }) => id));
    for (const { id, text, href, quiet, urgent, leads } of news) {
      if (!before || before.has(id)) continue;
      if (held === 'all' || (held === 'all-but-urgent' && !urgent)) seen.current.delete(id);
      else if (leads && free && location.pathname !== href) router.push(href);
      else if (!quiet) toast(text);
    }
  }, [inbox, held, free, router]);
}
