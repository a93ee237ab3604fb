import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Preload } from '@/app/_kit/api/preload';
import { signedInVisit } from '@/app/_kit/api/visit';
import { Page } from '@/app/_site';
import { Honours } from './honours';

export const metadata: Metadata = { title: 'Honours' };

export default async function HonoursPage(): Promise<ReactNode> {
  await signedInVisit('/honours');
  return (
    <Preload queries={['honour.mine']}>
      <Page
        title="Honours"
        description="How your opponents see you, and what is left to try. None of it changes a game."
      >
        <Honours />
      </Page>
    </Preload>
  );
}
