import type { ReactNode } from 'react';
import { Button } from '@/app/_kit/ui/button';
import { Notice } from '@/app/_kit/ui/states';
import { useGuestWinsHandover } from '../_parts/campaign/guest-wins';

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
