import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Mishap } from './_kit/shell/mishap';
import { ButtonLink } from './_kit/ui/button';

export const metadata: Metadata = { title: 'Not found' };

export default function NotFound(): ReactNode {
  return (
    <Mishap card="banish" title="Page not found" text="It has been banished, or the link was never whole.">
      <ButtonLink href="/" variant="primary">
        Back to the start
      </ButtonLink>
      <ButtonLink href="/cards">Browse the cards</ButtonLink>
    </Mishap>
  );
}
