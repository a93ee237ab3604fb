import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Preload } from '@/app/_kit/api/preload';
import { Page } from '@/app/_site';
import { RUN } from '@/engine/solo';
import { Runs } from './runs';

const description = `Draft a deck from every card in the game, and win ${RUN.wins} games before you lose ${RUN.losses}.`;

export const metadata: Metadata = { title: 'Draft runs', description };

export default function RunsPage(): ReactNode {
  return (
    <Preload queries={['run.current']}>
      <Page title="Draft runs" description={description}>
        <Runs />
      </Page>
    </Preload>
  );
}
