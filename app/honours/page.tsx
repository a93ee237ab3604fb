import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { signedInVisit } from '@/app/_api/visit';
import { Page } from '@/app/_components/site';
import { Honours } from './honours';

export const metadata: Metadata = { title: 'Honours' };

export default async function HonoursPage(): Promise<ReactNode> {
  await (await signedInVisit('/honours')).api.honour.collect();
  return (
    <Page title="Honours" description="How your opponents see you, and what is left to try. None of it changes a game.">
      <Honours />
    </Page>
  );
}
