import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { trpc } from '@/app/_kit/api/client';
import { matchNews } from './news';

const POLL_MS = 2000;

/** On the result screen of a tournament's game: how the match stands, and what comes next. */
export function MatchNews({ gameId }: { gameId: string }): ReactNode {
  const { data: match } = useQuery(
    trpc.event.match.queryOptions(
      { gameId },
      { gcTime: 0, refetchInterval: ({ state }) => state.data?.next !== 'nothing' && POLL_MS },
    ),
  );
  const news = match && matchNews(match);
  return (
    <div role="status" className="min-h-14 text-center">
      <p className="font-serif text-2xl font-bold text-gold-bright">{news?.title}</p>
      <p className="text-sm text-muted">{news?.text}</p>
    </div>
  );
}
