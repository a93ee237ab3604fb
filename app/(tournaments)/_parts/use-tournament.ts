import { useSearchParams } from 'next/navigation';
import { useEffect, useState } from 'react';
import { queryClient, trpc } from '@/app/_kit/api/client';
import { follow, isFollowed } from '@/app/_kit/api/stream';
import type { TournamentNews, TournamentReport } from '@/server/modules/tournaments';
import { withNews } from './with-news';

export const POLL_MS = 2000;

export interface LiveTournament extends TournamentReport {
  /** The `Date.now()` at which its durations were true. */
  at: number;
}

/** Reads the player's own pack or pool again, if the page shows it. */
export async function refreshCards(id: string): Promise<void> {
  const filter = trpc.event.cards.queryFilter({ id });
  // Invalidating alone would reuse a first request that set out before the change.
  await queryClient.cancelQueries(filter);
  await queryClient.invalidateQueries(filter);
}

/** Resolves when the page shows the tournament as it is now. */
export async function refresh(id: string): Promise<void> {
  await Promise.all([isFollowed('event.get')?.refresh(), refreshCards(id)]);
}

/** What lets a projector that is signed out show its tournament. */
export function useProjectorKey(): string | undefined {
  return useSearchParams().get('key') ?? undefined;
}

/** The time to pick or to build moves with the stage, a pause, one's own entry, and any act in the log. */
const clockMovers = ({ stage, paused, me, log }: TournamentReport): string =>
  JSON.stringify([stage, paused, me, log[0]?.id]);

/** A tournament that keeps itself up to date. */
export function useTournament(initial: TournamentReport): LiveTournament {
  const { id } = initial;
  const key = useProjectorKey();
  const [shown, show] = useState(() => ({ ...initial, at: Date.now() }));
  useEffect(() => {
    // News follows on from the last answer, which comes before it.
    let report: TournamentReport | undefined;
    function onAnswer(next: TournamentReport): void {
      if (report && clockMovers(report) !== clockMovers(next)) void refreshCards(id);
      report = next;
      show({ ...report, at: Date.now() });
    }
    const onNews = (news: TournamentNews): void => report && onAnswer(withNews(report, news));
    return follow('event.get', { input: () => ({ id, key }), onAnswer, onNews, pollMs: POLL_MS }).stop;
  }, [id, key]);
  return shown;
}
