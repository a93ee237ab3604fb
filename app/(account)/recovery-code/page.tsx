import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { signInFirst, visit } from '@/app/_api/visit';
import { Page } from '@/app/_components/site';
import { Panel } from '@/app/_components/ui/panel';
import { type NextProps, nextPath } from '../next-path';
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
