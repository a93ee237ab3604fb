import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { signInFirst, visit } from '@/app/_kit/api/visit';
import { Panel } from '@/app/_kit/ui/panel';
import { Page } from '@/app/_site';
import { type NextProps, nextPath } from '../_parts/next-path';
import { KeptCode } from './kept-code';

export const metadata: Metadata = { title: 'Your recovery code' };

export default async function RecoveryCodePage({ searchParams }: NextProps): Promise<ReactNode> {
  const next = nextPath((await searchParams).next);
  const viewer = (await visit()).viewer ?? signInFirst(next);
  return (
    <Page title="Welcome" description={`You are signed in as ${viewer.name}.`} width="narrow">
      <Panel>
        <KeptCode next={next} />
      </Panel>
    </Page>
  );
}
