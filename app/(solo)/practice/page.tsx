import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { PracticeLoader } from './practice-loader';

export const metadata: Metadata = {
  title: 'Practice',
  description: 'Play Sorcery against a bot, at once and with no account.',
};

export default function PracticePage(): ReactNode {
  return <PracticeLoader />;
}
