import type { ReactNode } from 'react';
import { Mishap } from '@/app/_kit/shell/mishap';
import { ButtonLink } from '@/app/_kit/ui/button';
import { Loading } from '@/app/_kit/ui/states';
import { useHydrated } from '@/app/_kit/ui/use-hydrated';

/** For a page that was opened without the cards that another hands to it. */
export function NothingHere(): ReactNode {
  if (!useHydrated()) return <Loading />;
  return (
    <Mishap card="unsummon" title="No card was chosen" text="Open a card in the workshop, and come here from there.">
      <ButtonLink href="/workshop" variant="primary">
        The workshop
      </ButtonLink>
    </Mishap>
  );
}
