import type { ReactNode } from 'react';
import { visitAfterChanges } from './_kit/api/visit';
import { Shell } from './_site';
import { Finishes } from './_site/landing/finishes';
import { Hero } from './_site/landing/hero';
import { Invitation } from './_site/landing/invitation';
import { Pillars } from './_site/landing/pillars';
import { DailyCard } from './(solo)/_parts/puzzles/daily-card';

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
