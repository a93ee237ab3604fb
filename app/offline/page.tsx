import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Mishap } from '@/app/_kit/shell/mishap';
import { buttonClass } from '@/app/_kit/ui/button';

export const metadata: Metadata = { title: 'No connection', robots: { index: false } };

/** The service worker shows this in place of any page that it cannot fetch. Its links must load whole pages. */
export default function OfflinePage(): ReactNode {
  return (
    <Mishap card="silence" title="No connection" text="Your games and cards are safe, and the bots need no network.">
      <a href="/practice" className={buttonClass({ variant: 'primary' })}>
        Practise against a bot
      </a>
      <a href="" className={buttonClass()}>
        Try again
      </a>
    </Mishap>
  );
}
