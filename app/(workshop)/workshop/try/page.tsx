import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Trial } from './trial';

export const metadata: Metadata = { title: 'Try a card' };

export default function TrialPage(): ReactNode {
  return <Trial />;
}
