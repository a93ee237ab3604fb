import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { GuestEncounter } from './guest-encounter';

export const metadata: Metadata = { title: 'Campaign', robots: { index: false } };

export default function GuestPage(): ReactNode {
  return <GuestEncounter />;
}
