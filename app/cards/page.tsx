import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Purse } from '../_components/collection/purse';
import { Page } from '../_components/site';
import { Catalogue } from './catalogue';

export const metadata: Metadata = { title: 'Cards' };

export default function CardsPage(): ReactNode {
  return (
    <Page title="Cards" width="wide" actions={<Purse />}>
      <Catalogue />
    </Page>
  );
}
