import type { ReactNode } from 'react';
import { ApiProvider } from './_api/api-provider';
import { visit } from './_api/visit';
import { AccountWatch } from './_components/account/account-watch';
import { AddressProvider } from './_components/site/address-provider';

export async function Providers({ children }: { children: ReactNode }): Promise<ReactNode> {
  const { viewer } = await visit();
  return (
    <ApiProvider viewer={viewer && { name: viewer.name }}>
      <AddressProvider>{children}</AddressProvider>
      {viewer && <AccountWatch />}
    </ApiProvider>
  );
}
