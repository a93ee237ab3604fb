import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Preload } from '@/app/_kit/api/preload';
import { visitAfterChanges } from '@/app/_kit/api/visit';
import { Page } from '@/app/_site';
import { RatingPanel } from '@/app/(game)/_parts/rating-panel';
import { BotDialog } from '@/app/(lobby)/_parts/bot-dialog';
import { NextRival } from '../_parts/ladder/next-rival';
import { Rungs } from './rungs';

export const metadata: Metadata = { title: 'The ladder' };

export default async function LadderPage(): Promise<ReactNode> {
  const { api, viewer, player } = await visitAfterChanges('/ladder');
  const solo = viewer && (await api.player.profile({ name: viewer.name })).solo;
  return (
    <Preload queries={['ladder.standing', 'deck.list']}>
      <Page
        title="The ladder"
        description="Bots from a beginner to the master. These games have a rating of their own, and leaving one loses it."
        actions={player && <BotDialog />}
        width="text"
      >
        <div className="flex flex-col gap-5">
          <NextRival format="open" />
          {solo && solo.games > 0 && <RatingPanel title="Your solo rating" kind="ladder" {...solo} />}
          <Rungs rivals={await api.ladder.list()} />
        </div>
      </Page>
    </Preload>
  );
}
