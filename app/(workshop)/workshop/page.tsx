import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Preload } from '@/app/_kit/api/preload';
import { Page } from '@/app/_site';
import { NewCard } from './new-card';
import { Shelves } from './shelves';

export const metadata: Metadata = { title: 'Workshop' };

export default function WorkshopPage(): ReactNode {
  return (
    <Preload queries={['workshop.cards', 'workshop.sets', ['workshop.gallery', { order: 'new' }, 'paged']]}>
      <Page
        title="Workshop"
        description="Invent a card, play it at once, and let the bots tell you whether it is fair."
        actions={<NewCard />}
      >
        <Shelves />
      </Page>
    </Preload>
  );
}
