import { useQuery } from '@tanstack/react-query';
import { trpc } from '@/app/_api/client';
import { useViewer } from '@/app/_api/viewer';
import { guestWins } from '@/app/_components/solo/guest-wins';
import { useStored } from '@/app/_components/ui/stored';
import { useHydrated } from '@/app/_components/ui/use-hydrated';
import { guestGame } from './guest-game';

/** How far a player has come, by the ids of encounters. */
export interface Journey {
  guest: boolean;
  won: readonly string[];
  goalsMet: readonly string[];
  playing: { encounter: string | null; path: string } | null;
}

function useGuestJourney(): Journey | undefined {
  const wins = useStored(guestWins) ?? [];
  const game = useStored(guestGame);
  if (!useHydrated()) return undefined;
  return {
    guest: true,
    won: wins.map(({ encounter }) => encounter),
    goalsMet: wins.filter(({ goalMet }) => goalMet).map(({ encounter }) => encounter),
    playing: game && !game.over ? { encounter: game.encounter, path: '/campaign/guest' } : null,
  };
}

/** An account's journey is on the server, and a guest's in the browser. */
export function useJourney(): { data: Journey | undefined; error: unknown; refetch: () => unknown } {
  const enabled = useViewer() !== null;
  const asGuest = useGuestJourney();
  const { data, error, refetch } = useQuery(trpc.campaign.progress.queryOptions(undefined, { enabled }));
  const asPlayer = data && {
    guest: false,
    won: data.won,
    goalsMet: data.feats.filter(({ feat }) => feat === 'goal').map(({ encounter }) => encounter),
    playing: data.playing && { encounter: data.playing.encounter, path: `/game/${data.playing.gameId}` },
  };
  return { data: enabled ? asPlayer : asGuest, error, refetch };
}
