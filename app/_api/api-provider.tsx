'use client';

import { QueryClientProvider } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queryClient } from './client';
import { ViewerContext } from './viewer';

export function ApiProvider({ viewer, children }: { viewer: { name: string } | null; children: ReactNode }): ReactNode {
  return (
    <QueryClientProvider client={queryClient}>
      <ViewerContext value={viewer}>{children}</ViewerContext>
    </QueryClientProvider>
  );
}
