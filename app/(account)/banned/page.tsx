import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Panel } from '@/app/_kit/ui/panel';
import { Page } from '@/app/_site';
import { BannedData } from './banned-data';

export const metadata: Metadata = { title: 'A banned account’s data', robots: { index: false } };

export default function BannedPage(): ReactNode {
  return (
    <Page
      title="Your data"
      description="A banned account can’t play, but you can still download or delete what the site keeps of it."
      width="narrow"
    >
      <Panel className="flex flex-col gap-4">
        <BannedData />
      </Panel>
    </Page>
  );
}
