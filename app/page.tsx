import type { ReactNode } from 'react';
import { visitAfterChanges } from './_api/visit';
import { DailyCard } from './_components/puzzles/daily-card';
import { Shell } from './_components/site';
import { Finishes } from './_landing/finishes';
import { Hero } from './_landing/hero';
import { Invitation } from './_landing/invitation';
import { Pillars } from './_landing/pillars';

export default async function LandingPage(): Promise<ReactNode> {
  await visitAfterChanges('/play');
  return (
    <Shell>
      <Hero />
      <div className="mx-auto flex max-w-6xl flex-col gap-20 px-4 pb-20 sm:gap-28 sm:px-6">
        <DailyCard />
        <Pillars />
        <Finishes />
        <Invitation />
      </div>
    </Shell>
  );
}
