import { NuqsAdapter } from 'nuqs/adapters/next/app';
import type { ReactNode } from 'react';
import { ApiProvider } from './_api/api-provider';
import { visit } from './_api/visit';
import { AccountWatch } from './_components/account/account-watch';

export async function Providers({ children }: { children: ReactNode }): Promise<ReactNode> {
  const { viewer } = await visit();
  return (
    <ApiProvider viewer={viewer && { name: viewer.name }}>
      <NuqsAdapter>{children}</NuqsAdapter>
      {viewer && <AccountWatch />}
    </ApiProvider>
  );
}
