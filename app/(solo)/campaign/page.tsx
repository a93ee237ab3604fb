import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Preload } from '@/app/_kit/api/preload';
import { Page } from '@/app/_site';
import { Campaign } from './campaign';

export const metadata: Metadata = {
  title: 'Campaign',
  description: 'Follow the wind from Candlewick Vale to the sea, and win a deck in every chapter.',
};

export default function CampaignPage(): ReactNode {
  return (
    <Preload queries={['campaign.progress', 'deck.list']}>
      <Page
        title="Campaign"
        description="Follow the wind down to the sea. Every first win pays cards, and every chapter a whole deck."
      >
        <Campaign />
      </Page>
    </Preload>
  );
}
