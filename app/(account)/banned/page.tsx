import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Panel } from '@/app/_kit/ui/panel';
import { Notice } from '@/app/_kit/ui/states';
import { Page } from '@/app/_site';
import type { NextProps } from '../_parts/next-path';
import { ProviderChoices } from '../_parts/provider-button';
import { BannedData } from './banned-data';

export const metadata: Metadata = { title: 'A banned account’s data', robots: { index: false } };

export default async function BannedPage({ searchParams }: NextProps): Promise<ReactNode> {
  const proved = (await searchParams).with !== undefined;
  return (
    <Page
      title="Your data"
      description="A banned account can’t play, but you can still download or delete what the site keeps of it."
      width="narrow"
    >
      <Panel className="flex flex-col gap-4">
        {proved ? <Notice tone="danger">This account has been banned.</Notice> : <ProviderChoices next="/play" />}
        <BannedData proved={proved} />
      </Panel>
    </Page>
  );
}
