import type { ReactNode } from 'react';
import { visit } from '@/app/_kit/api/visit';
import { Link } from '@/app/_kit/ui/link';
import { Notice } from '@/app/_kit/ui/states';

/** Tells a guest what signing in to another account would leave behind. */
export async function GuestWarning({ next }: { next: string }): Promise<ReactNode> {
  const { player, api } = await visit();
  if (!player?.guest) return null;
  const underWay =
    (await api.queue.status()).gameId ?? (await api.game.byDays())[0]?.id ?? (await api.ladder.standing()).gameId;
  return (
    <Notice className="mb-4">
      You are playing as {player.name}. If you sign in to another account, that guest’s games and events stay behind.{' '}
      <Link href={`/sign-up?next=${encodeURIComponent(next)}`} className="link">
        Sign up to keep them
      </Link>
      .
      {underWay && (
        <>
          {' '}
          <Link href={`/game/${underWay}`} className="link">
            Finish your game first
          </Link>
          , or you will lose it.
        </>
      )}
    </Notice>
  );
}
