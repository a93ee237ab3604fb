'use client';

import { createContext, use } from 'react';
import type { Role } from '@/server/modules/account';
import type { Outputs } from './client';

/** As it was when the page loaded. Signing in or out loads the page again. */
export interface Visitor {
  viewer: { name: string; bot: boolean; role: Role } | null;
  /** The name of a visitor who has sat down to a game without signing up. */
  guest: string | null;
  site: Outputs['site']['get'];
}

export const VisitorContext = createContext<Visitor | null>(null);

/** The member who is signed in. To most pages a guest is signed out. */
export function useViewer(): Visitor['viewer'] {
  return use(VisitorContext)?.viewer ?? null;
}

/** The member or the guest, for the pages where games are played. */
export function usePlayer(): { name: string; guest: boolean } | null {
  const { viewer, guest } = use(VisitorContext) ?? {};
  const name = viewer?.name ?? guest;
  return name ? { name, guest: !viewer } : null;
}

export function useSite(): Visitor['site'] {
  const visitor = use(VisitorContext);
  if (!visitor) throw new Error('This component belongs inside the root layout.');
  return visitor.site;
}
