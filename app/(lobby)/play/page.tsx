import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Preload } from '@/app/_kit/api/preload';
import { visitAfterChanges } from '@/app/_kit/api/visit';
import { Page } from '@/app/_site';
import { Quests } from '@/app/(collection)/_parts/rewards/quests';
import { DailyCard } from '@/app/(solo)/_parts/puzzles/daily-card';
import { CampaignTile, RunTile } from '@/app/(solo)/_parts/solo-tiles';
import { GamesByDays } from './games-by-days';
import { LiveGames, OnlinePlayers, OpenChallenges } from './lobby-lists';
import { QuickPlay } from './quick-play';
import { BotWelcome, GuestWelcome } from './welcome';

export const metadata: Metadata = { title: 'Play' };

export default async function PlayPage(): Promise<ReactNode> {
  const { viewer } = await visitAfterChanges('/play');
  return (
    <Preload
      queries={[
        'challenge.listed',
        'game.live',
        'player.online',
        'queue.counts',
        'deck.list',
        'reward.today',
        'puzzle.daily',
        'collection.get',
        'deck.banned',
      ]}
    >
      <Page title="Play" description="Twenty life each, and after the shuffle it is all skill.">
        <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[1fr_22rem]">
          <div className="flex flex-col gap-5">
            {viewer && <GamesByDays />}
            {viewer ? viewer.bot ? <BotWelcome /> : <QuickPlay /> : <GuestWelcome />}
            <div className="grid grid-cols-1 gap-5 sm:grid-cols-2">
              <DailyCard />
              {!viewer?.bot && <CampaignTile />}
            </div>
            <OpenChallenges />
            <LiveGames />
          </div>
          <div className="flex flex-col gap-5">
            {viewer && !viewer.bot && <Quests />}
            <RunTile onlyUnderWay />
            <OnlinePlayers />
          </div>
        </div>
      </Page>
    </Preload>
  );
}
