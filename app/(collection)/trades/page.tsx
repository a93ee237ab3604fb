import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Preload } from '@/app/_kit/api/preload';
import { signedInVisit } from '@/app/_kit/api/visit';
import { Page } from '@/app/_site';
import { TradeList } from './trade-list';

export const metadata: Metadata = { title: 'Trades' };

export default async function TradesPage(): Promise<ReactNode> {
  await signedInVisit('/trades');
  return (
    <Preload queries={['trade.list']}>
      <Page title="Trades" description="Swap numbered copies with other players. What you see is exactly what you get.">
        <TradeList />
      </Page>
    </Preload>
  );
}
