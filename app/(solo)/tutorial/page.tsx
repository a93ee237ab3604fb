import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Tutorial } from './tutorial';

export const metadata: Metadata = { title: 'Tutorial', description: 'Learn Sorcery in three minutes, by playing it.' };

export default function TutorialPage(): ReactNode {
  return <Tutorial />;
}
