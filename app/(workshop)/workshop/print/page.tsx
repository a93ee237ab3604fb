import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Sheet } from './sheet';

export const metadata: Metadata = { title: 'Print cards' };

export default function PrintPage(): ReactNode {
  return <Sheet />;
}
