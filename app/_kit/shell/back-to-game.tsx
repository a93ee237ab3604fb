import { Swords } from 'lucide-react';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { createStore, useStore } from '../state/store';
import { ButtonLink } from '../ui/button';

/** The id of the signed-in player's live game. `AccountWatch` keeps it up to date. */
export const liveGame = createStore<string | null>(null);

/** The id of the player's live game, unless this is its page. */
export function useGameElsewhere(): string | null {
  const gameId = useStore(liveGame);
  return usePathname() === `/game/${gameId}` ? null : gameId;
}

export function BackToGame({ gameId, size = 'sm' }: { gameId: string; size?: 'sm' | 'md' }): ReactNode {
  return (
    <ButtonLink href={`/game/${gameId}`} variant="primary" size={size}>
      <Swords aria-hidden /> Back to your game
    </ButtonLink>
  );
}
