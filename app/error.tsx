'use client';
import type { ReactNode } from 'react';
import { Mishap } from './_kit/shell/mishap';
import { Button, ButtonLink } from './_kit/ui/button';

export default function ErrorPage(): ReactNode {
  return (
    <Mishap
      card="magic-fatigue"
      title="The spell fizzled"
      text="This page failed to load. Your games and cards are safe."
    >
      <Button variant="primary" onClick={() => location.reload()}>
        Try again
      </Button>
      <ButtonLink href="/">Back to the start</ButtonLink>
    </Mishap>
  );
}
