import type { ReactNode } from 'react';
import { Button } from '@/app/_kit/ui/button';

/** A table's notice for a bot that could not move, as when its code cannot be fetched. */
export function BotFailure({ error, onRetry }: { error: Error; onRetry: () => void }): ReactNode {
  return (
    <span className="flex items-center gap-3">
      {error.message}
      <Button size="sm" onClick={onRetry}>
        Try again
      </Button>
    </span>
  );
}
