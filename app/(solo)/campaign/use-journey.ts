import { useQuery } from '@tanstack/react-query';
import { trpc } from '@/app/_kit/api/client';
import { useViewer } from '@/app/_kit/api/viewer';
import { useStored } from '@/app/_kit/storage/stored';
import { guestGame } from '../_parts/campaign/guest-game';
import { guestWins } from '../_parts/campaign/guest-wins';

/** How far a player has come, by the ids of encounters. */
export interface Journey {
  guest: boolean;
  won: readonly string[];
  goalsMet: readonly string[];
  playing: { encounter: string | null; path: string } | null;
}

/** What the server holds of an account's journey, with what the browser holds, which for a guest is all of it. */
export function useJourney(): { data: Journey | undefined; error: unknown; refetch: () => unknown } {
  const guest = useViewer() === null;
  const wins = useStored(guestWins) ?? [];
  const game = useStored(guestGame);
  const { data, error, refetch } = useQuery(trpc.campaign.progress.queryOptions(undefined, { enabled: !guest }));
  const goals = [
    ...(data?.feats.filter(({ feat }) => feat === 'goal') ?? []),
    ...wins.filter(({ goalMet }) => goalMet),
  ];
  const onServer = data?.playing && { encounter: data.playing.encounter, path: `/game/${data.playing.gameId}` };
  const journey = {
    guest,
    won: [...new Set([...(data?.won ?? []), ...wins.map(({ encounter }) => encounter)])],
    goalsMet: [...new Set(goals.map(({ encounter }) => encounter))],
    playing: onServer ?? (game && !game.over ? { encounter: game.encounter, path: '/campaign/guest' } : null),
  };
  return { data: guest || data ? journey : undefined, error, refetch };
}
