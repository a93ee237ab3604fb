import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { signedInVisit } from '@/app/_kit/api/visit';
import { Page } from '@/app/_site';
import { Desk } from './desk';

export const metadata: Metadata = { title: 'Host’s page', robots: { index: false } };

export default async function HostPage(): Promise<ReactNode> {
  const { viewer } = await signedInVisit('/host');
  if (!viewer || viewer.role === 'player') notFound();
  return (
    <Page title="Host’s page" description={`You are a ${viewer.role}. All that you do here is logged.`} width="text">
      <Desk isHost={viewer.role === 'host'} />
    </Page>
  );
}
