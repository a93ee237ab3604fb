'use client';

import type { ReactNode } from 'react';
import { useElapsed } from '@/app/_kit/ui/use-elapsed';
import { formatSeconds } from './time';

/** A stopwatch that showed `ms` at the moment `at`. */
export function Waited({ ms, at }: { ms: number; at: number }): ReactNode {
  return <span className="tabular-nums">{formatSeconds(Math.floor((ms + useElapsed(at)) / 1000))}</span>;
}
