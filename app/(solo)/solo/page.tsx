import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Preload } from '@/app/_kit/api/preload';
import { visit } from '@/app/_kit/api/visit';
import { CardArt } from '@/app/_kit/card/card-art';
import { Page } from '@/app/_site';
import { NextRival } from '../_parts/ladder/next-rival';
import { DailyCard } from '../_parts/puzzles/daily-card';
import { CampaignTile, RunTile } from '../_parts/solo-tiles';
import { Tile } from '../_parts/tile';

export const metadata: Metadata = { title: 'Solo' };

export default async function SoloPage(): Promise<ReactNode> {
  const { api } = await visit();
  const { standing } = await api.puzzle.get({ id: (await api.puzzle.daily()).id });
  return (
    <Preload queries={['puzzle.daily', 'ladder.standing', 'deck.list']}>
      <Page title="Solo" description="No opponent to wait for, and no clock.">
        <div className="grid grid-cols-1 gap-5 sm:grid-cols-6">
          <div className="sm:col-span-6">
            <NextRival format="open" more />
          </div>
          <DailyCard className="sm:col-span-6" />
          <CampaignTile className="sm:col-span-3" />
          <RunTile className="sm:col-span-3" />
          <Tile
            href="/puzzles"
            title="Puzzles"
            picture={<CardArt card="the-sleepless-archivist" />}
            progress={standing ? `Your rating is ${standing.rating}` : 'As many as you like'}
            action="Solve the next"
            className="sm:col-span-2"
          >
            Find the win in one turn. {standing ? 'They' : 'With an account, they'} get harder as you get better.
          </Tile>
          <Tile
            href="/practice"
            title="Practice"
            picture={<CardArt card="bone-golem" />}
            progress="Three bots"
            action="Spar with a bot"
            className="sm:col-span-2"
          >
            A whole game, with hints and take-backs and nothing at stake.
          </Tile>
          <Tile
            href="/tutorial"
            title="Tutorial"
            picture={<CardArt card="apprentice-summoner" />}
            progress="Three minutes"
            action="Take the lesson"
            className="sm:col-span-2"
          >
            Learn the game by playing it.
          </Tile>
        </div>
      </Page>
    </Preload>
  );
}
