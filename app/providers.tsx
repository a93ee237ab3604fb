import type { ReactNode } from 'react';
import { ApiProvider } from './_api/api-provider';
import { aboutSite, visit } from './_api/visit';
import { AccountWatch } from './_components/account/account-watch';
import { AddressProvider } from './_components/site/address-provider';
import { OfflineStock } from './_phone/offline-stock';

export async function Providers({ children }: { children: ReactNode }): Promise<ReactNode> {
  const { viewer } = await visit();
  return (
    <ApiProvider
      owner={viewer?.id ?? null}
      visitor={{ viewer: viewer && { name: viewer.name, role: viewer.role }, site: await aboutSite() }}
    >
      <AddressProvider>{children}</AddressProvider>
      {viewer && <AccountWatch />}
      <OfflineStock />
    </ApiProvider>
  );
}
