import type { ReactNode } from 'react';
import { Progress } from '@/app/_kit/ui/progress';
import type { CardSet } from '@/engine';
import { completion, type Owned } from '@/engine/collection';

interface CompletionProps {
  set: CardSet;
  owned: Owned;
  label?: string;
}

/** Progress towards owning a full playable number of copies of every card in a set. */
export function Completion({ set, owned, label = set.name }: CompletionProps): ReactNode {
  const { have, all } = completion(set.id, owned);
  return (
    <div className="min-w-36 grow">
      <div className="mb-1.5 flex justify-between gap-3 text-xs">
        <span className="font-semibold text-parchment">{label}</span>
        <span className="text-muted tabular-nums">
          {have} / {all}
        </span>
      </div>
      <Progress label={`${set.name}: copies owned`} value={have} max={all} />
    </div>
  );
}
