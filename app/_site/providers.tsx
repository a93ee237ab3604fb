import type { ReactNode } from 'react';
import { ApiProvider } from '@/app/_kit/api/api-provider';
import { Preload } from '@/app/_kit/api/preload';
import { aboutSite, visit } from '@/app/_kit/api/visit';
import { OfflineCache } from '@/app/_kit/offline/offline-cache';
import { AccountWatch } from './account/account-watch';

/** What the top bar and the inbox show. */
const EVERY_PAGE = [
  'queue.status',
  'challenge.mine',
  'trade.inbox',
  'inbox.list',
  'friend.ties',
  'game.byDays',
] as const;

export async function Providers({ children }: { children: ReactNode }): Promise<ReactNode> {
  const { viewer, player, mark } = await visit();
  return (
    <ApiProvider
      owner={player?.id ?? null}
      visitor={{
        viewer: viewer && { name: viewer.name, bot: viewer.bot, role: viewer.role },
        guest: player?.guest ? player.name : null,
        site: await aboutSite(),
      }}
    >
      <Preload
        queries={player ? [...EVERY_PAGE, ...(player.role === 'player' ? [] : (['moderation.queue'] as const))] : []}
      >
        {children}
        {player && <AccountWatch mark={mark} />}
      </Preload>
      <OfflineCache />
    </ApiProvider>
  );
}
