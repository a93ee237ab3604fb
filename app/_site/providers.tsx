import type { ReactNode } from 'react';
import { ApiProvider } from '@/app/_kit/api/api-provider';
import { aboutSite, visit } from '@/app/_kit/api/visit';
import { OfflineCache } from '@/app/_kit/offline/offline-cache';
import { AccountWatch } from './account/account-watch';

export async function Providers({ children }: { children: ReactNode }): Promise<ReactNode> {
  const { viewer } = await visit();
  return (
    <ApiProvider
      owner={viewer?.id ?? null}
      visitor={{ viewer: viewer && { name: viewer.name, bot: viewer.bot, role: viewer.role }, site: await aboutSite() }}
    >
      {children}
      {viewer && <AccountWatch />}
      <OfflineCache />
    </ApiProvider>
  );
}
