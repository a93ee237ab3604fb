'use client';

import type { ReactNode } from 'react';
import { localTime } from './time';
import { useHydrated } from './use-hydrated';

/** A moment in the reader's time zone, which only their browser knows. Until then a text as long holds its place. */
export function LocalTime({ at, className }: { at: string; className?: string }): ReactNode {
  return (
    <time dateTime={at} className={className}>
      {useHydrated() ? localTime(at) : <span className="invisible">{new Date(at).toUTCString().slice(5, 22)}</span>}
    </time>
  );
}
