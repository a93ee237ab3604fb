import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ECONOMY } from '@/engine/collection';
import { signedInVisit } from '../_api/visit';
import { Purse } from '../_components/collection/purse';
import { Quests } from '../_components/rewards/quests';
import { Page } from '../_components/site';
import { Odds } from './odds';
import { Shelf } from './shelf';

export const metadata: Metadata = { title: 'Packs' };

export default async function PacksPage(): Promise<ReactNode> {
  await signedInVisit('/packs');
  return (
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
  );
}
