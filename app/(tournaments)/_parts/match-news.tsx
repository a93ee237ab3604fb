import type { ReactNode } from 'react';
import { trpc } from '@/app/_kit/api/client';
import { useFollowed } from '@/app/_kit/api/use-followed';
import { matchNews } from './news';

/** On the result screen of a tournament's game: how the match stands, and what comes next. */
export function MatchNews({ gameId }: { gameId: string }): ReactNode {
  const { data: match } = useFollowed(trpc.event.match.queryOptions({ gameId }, { gcTime: 0 }));
  const news = match && matchNews(match);
  return (
    <div role="status" className="min-h-14 text-center">
      <p className="font-serif text-2xl font-bold text-gold-bright">{news?.title}</p>
      <p className="text-sm text-muted">{news?.text}</p>
    </div>
  );
}
