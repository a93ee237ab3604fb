'use client';

import type { ReactNode } from 'react';
import { onDemand } from '@/app/_kit/ui/on-demand';
import { LiveTable, type LiveTableProps } from '@/app/(game)/_parts/live/live-table';
import { tournamentLinks } from '@/app/(tournaments)/_parts/tournament-links';

// Rewards, rematches and the campaign are of no use until the game is over.
const preload = () => import('./after-game');
const AFTER_GAME = {
  preload,
  Details: onDemand(async () => (await preload()).GameDetails),
  NextSteps: onDemand(async () => (await preload()).NextSteps),
};

/** The table of a game on the server, with all that other domains add to it. */
export function GameScreen({ initial, notes }: Pick<LiveTableProps, 'initial' | 'notes'>): ReactNode {
  return <LiveTable initial={initial} notes={notes} links={tournamentLinks(initial.terms)} afterGame={AFTER_GAME} />;
}
