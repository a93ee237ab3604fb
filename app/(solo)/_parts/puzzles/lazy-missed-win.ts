'use client';
import { onDemand } from '@/app/_kit/ui/on-demand';

/** Most people only watch a replay, and need not load the solver. */
export const LazyMissedWin = onDemand(async () => (await import('./missed-win')).MissedWin);
