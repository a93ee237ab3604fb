'use client';

import type { ReactNode } from 'react';
import { useHydrated } from '@/app/_kit/ui/use-hydrated';

const STYLES = {
  day: { weekday: 'short', day: 'numeric', month: 'short', year: 'numeric', hour: 'numeric', minute: '2-digit' },
  time: { hour: 'numeric', minute: '2-digit' },
} as const;

/** A moment in the reader's time zone, which only their browser knows. */
export function When({ at, show = 'day' }: { at: string; show?: keyof typeof STYLES }): ReactNode {
  return <time dateTime={at}>{useHydrated() && new Date(at).toLocaleString('en-GB', STYLES[show])}</time>;
}
