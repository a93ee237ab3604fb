'use client';

import { createContext, use } from 'react';

export const ViewerContext = createContext<{ name: string } | null>(null);

/** Who is signed in. Signing in or out loads the page again, so this never changes. */
export function useViewer(): { name: string } | null {
  return use(ViewerContext);
}
