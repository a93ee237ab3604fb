import type { ReactNode } from 'react';
import { useGuestWinsHandover } from '../_components/solo/guest-wins';
import { Button } from '../_components/ui/button';
import { Notice } from '../_components/ui/states';

export function WinsNotice(): ReactNode {
  const { state, busy, retry } = useGuestWinsHandover();
  if (state !== 'failed') return null;
  return (
    <Notice tone="danger" className="flex flex-wrap items-center gap-2">
      <span className="grow basis-60">
        What you won as a guest has not reached your account yet. This browser keeps it, and will keep trying.
      </span>
      <Button size="sm" busy={busy} onClick={retry}>
        Try again
      </Button>
    </Notice>
  );
}
