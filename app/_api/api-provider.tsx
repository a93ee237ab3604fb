'use client';

import { QueryClientProvider } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queryClient } from './client';
import { type Visitor, VisitorContext } from './viewer';

export function ApiProvider({ visitor, children }: { visitor: Visitor; children: ReactNode }): ReactNode {
  return (
    <QueryClientProvider client={queryClient}>
      <VisitorContext value={visitor}>{children}</VisitorContext>
    </QueryClientProvider>
  );
}
