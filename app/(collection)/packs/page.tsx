import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Preload } from '@/app/_kit/api/preload';
import { signedInVisit } from '@/app/_kit/api/visit';
import { Page } from '@/app/_site';
import { ECONOMY } from '@/engine/collection';
import { Purse } from '../_parts/purse';
import { Quests } from '../_parts/rewards/quests';
import { Odds } from './odds';
import { Shelf } from './shelf';

export const metadata: Metadata = { title: 'Packs' };

export default async function PacksPage(): Promise<ReactNode> {
  await signedInVisit('/packs');
  return (
    <Preload queries={['collection.get', 'deck.banned', 'reward.today']}>
      <Page
        title="Packs"
        description={`${ECONOMY.packSize} cards, at least one of them rare or better. You choose the set.`}
        actions={<Purse />}
      >
        <Shelf />
        <div className="mt-6 grid items-start gap-6 md:grid-cols-2">
          <Quests linkToPacks={false} />
          <Odds />
        </div>
      </Page>
    </Preload>
  );
}
