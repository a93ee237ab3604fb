import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { visit } from '@/app/_api/visit';
import { GuestEncounter } from './guest-encounter';

export const metadata: Metadata = { title: 'Campaign', robots: { index: false } };

export default async function GuestPage(): Promise<ReactNode> {
  if ((await visit()).viewer) redirect('/campaign');
  return <GuestEncounter />;
}
