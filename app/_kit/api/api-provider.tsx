'use client';

import { isServer, QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { queryClient } from './client';
import { setPageOwner } from './owner';
import { type Visitor, VisitorContext } from './viewer';

interface ApiProviderProps {
  /** The id of the member's or the guest's account. */
  owner: string | null;
  visitor: Visitor;
  children: ReactNode;
}

export function ApiProvider({ owner, visitor, children }: ApiProviderProps): ReactNode {
  // Not in an effect: the children read what the browser keeps as they first render.
  setPageOwner(owner, visitor.viewer !== null);
  // The server draws everyone's pages, so there each has a cache of its own.
  const [client] = useState(() => (isServer ? new QueryClient() : queryClient));
  return (
    <QueryClientProvider client={client}>
      <VisitorContext value={visitor}>{children}</VisitorContext>
    </QueryClientProvider>
  );
}
