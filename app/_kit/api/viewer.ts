'use client';

import { createContext, use } from 'react';
import type { Role } from '@/server/modules/account';
import type { Outputs } from './client';

/** As it was when the page loaded. Signing in or out loads the page again. */
export interface Visitor {
  viewer: { name: string; bot: boolean; role: Role } | null;
  site: Outputs['site']['get'];
}

export const VisitorContext = createContext<Visitor | null>(null);

/** Who is signed in. */
export function useViewer(): Visitor['viewer'] {
  return use(VisitorContext)?.viewer ?? null;
}

export function useSite(): Visitor['site'] {
  const visitor = use(VisitorContext);
  if (!visitor) throw new Error('This component belongs inside the root layout.');
  return visitor.site;
}
