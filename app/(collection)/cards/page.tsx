import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Preload } from '@/app/_kit/api/preload';
import { Page } from '@/app/_site';
import { Purse } from '../_parts/purse';
import { Catalogue } from './catalogue';

export const metadata: Metadata = { title: 'Cards' };

export default function CardsPage(): ReactNode {
  return (
    <Preload queries={['collection.get', 'deck.banned', 'collection.spares']}>
      <Page title="Cards" width="wide" actions={<Purse />}>
        <Catalogue />
      </Page>
    </Preload>
  );
}
