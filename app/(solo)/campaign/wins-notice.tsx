import type { ReactNode } from 'react';
import { Button } from '@/app/_kit/ui/button';
import { Notice } from '@/app/_kit/ui/states';
import { useVisitorWinsHandover } from '../_parts/campaign/visitor-wins';

export function WinsNotice(): ReactNode {
  const { state, busy, retry } = useVisitorWinsHandover();
  if (state !== 'failed') return null;
  return (
    <Notice tone="danger" className="flex flex-wrap items-center gap-2">
      <span className="grow basis-60">
        What you won while signed out has not reached your account yet. This browser keeps it, and will keep trying.
      </span>
      <Button size="sm" busy={busy} onClick={retry}>
        Try again
      </Button>
    </Notice>
  );
}
