import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Page } from '@/app/_site';
import { FilePicker } from './file-picker';

export const metadata: Metadata = { title: 'Open a game file' };

export default function OpenReplayPage(): ReactNode {
  return (
    <Page
      title="Open a game file"
      description="Watch and review a game that was downloaded from any Sorcery site."
      width="text"
    >
      <FilePicker />
    </Page>
  );
}
