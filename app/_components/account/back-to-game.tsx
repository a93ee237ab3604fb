import { useQuery } from '@tanstack/react-query';
import { Swords } from 'lucide-react';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { queryClient, trpc } from '@/app/_api/client';
import { ButtonLink } from '../ui/button';

/** The id of the player's live game, unless this is its page. It reads the status that `AccountWatch` keeps. */
export function useGameElsewhere(): string | null {
  const path = usePathname();
  const gameId = useQuery(trpc.queue.status.queryOptions(undefined, { enabled: false }), queryClient).data?.gameId;
  return gameId && path !== `/game/${gameId}` ? gameId : null;
}

export function BackToGame({ gameId, size = 'sm' }: { gameId: string; size?: 'sm' | 'md' }): ReactNode {
  return (
    <ButtonLink href={`/game/${gameId}`} variant="primary" size={size}>
      <Swords aria-hidden /> Back to your game
    </ButtonLink>
  );
}
