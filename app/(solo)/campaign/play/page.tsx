import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { VisitorEncounter } from './visitor-encounter';

export const metadata: Metadata = { title: 'Campaign', robots: { index: false } };

export default function VisitorPage(): ReactNode {
  return <VisitorEncounter />;
}
