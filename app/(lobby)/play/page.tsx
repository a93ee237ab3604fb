import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Preload } from '@/app/_kit/api/preload';
import { visitAfterChanges } from '@/app/_kit/api/visit';
import { Page } from '@/app/_site';
import { Quests } from '@/app/(collection)/_parts/rewards/quests';
import { DailyCard } from '@/app/(solo)/_parts/puzzles/daily-card';
import { NextRival } from '@/app/(solo)/_parts/ladder/next-rival';
import { BotWelcome } from './bot-welcome';
import { GamesByDays } from './games-by-days';
import { GuestPlay } from './guest-play';
import { LiveGames, OnlinePlayers, OpenChallenges } from './lobby-lists';
import { QuickPlay } from './quick-play';

export const metadata: Metadata = { title: 'Play' };

export default async function PlayPage(): Promise<ReactNode> {
  const { viewer, player } = await visitAfterChanges('/play');
  const rival = <NextRival format="standard" more />;
  return (
    <Preload
      queries={[
        'challenge.listed',
        'game.live',
        'player.online',
        'queue.counts',
        'deck.list',
        'ladder.standing',
        'reward.today',
        'puzzle.daily',
        'collection.get',
        'deck.banned',
      ]}
    >
      <Page title="Play" description="Twenty life each, and after the shuffle it is all skill.">
        <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[1fr_22rem]">
          <div className="flex flex-col gap-5">
            {viewer ? viewer.bot ? <BotWelcome /> : <QuickPlay rival={rival} /> : <GuestPlay rival={rival} />}
            {player && <GamesByDays />}
            <OpenChallenges />
            <LiveGames />
          </div>
          <div className="flex flex-col gap-5">
            {viewer && !viewer.bot && <Quests />}
            <DailyCard />
            <OnlinePlayers />
          </div>
        </div>
      </Page>
    </Preload>
  );
}
