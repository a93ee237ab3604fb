import { useQuery } from '@tanstack/react-query';
import { trpc } from '@/app/_kit/api/client';
import { useViewer } from '@/app/_kit/api/viewer';
import { useStored } from '@/app/_kit/storage/stored';
import { visitorGame } from '../_parts/campaign/visitor-game';
import { visitorWins } from '../_parts/campaign/visitor-wins';

/** How far a player has come, by the ids of encounters. */
export interface Journey {
  visitor: boolean;
  won: readonly string[];
  goalsMet: readonly string[];
  playing: { encounter: string | null; path: string } | null;
}

/** What the server holds of an account's journey, with what the browser holds, which for a visitor is all of it. */
export function useJourney(): { data: Journey | undefined; error: unknown; refetch: () => unknown } {
  const visitor = useViewer() === null;
  const wins = useStored(visitorWins) ?? [];
  const game = useStored(visitorGame);
  const { data, error, refetch } = useQuery(trpc.campaign.progress.queryOptions(undefined, { enabled: !visitor }));
  const goals = [
    ...(data?.feats.filter(({ feat }) => feat === 'goal') ?? []),
    ...wins.filter(({ goalMet }) => goalMet),
  ];
  const onServer = data?.playing && { encounter: data.playing.encounter, path: `/game/${data.playing.gameId}` };
  const journey = {
    visitor,
    won: [...new Set([...(data?.won ?? []), ...wins.map(({ encounter }) => encounter)])],
    goalsMet: [...new Set(goals.map(({ encounter }) => encounter))],
    playing: onServer ?? (game && !game.over ? { encounter: game.encounter, path: '/campaign/play' } : null),
  };
  return { data: visitor || data ? journey : undefined, error, refetch };
}
