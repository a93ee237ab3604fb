import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/app/_kit/ui/badge';
import { CURRENT_RULESET } from '@/engine';
import { DECK_SIZE, type DeckCheck } from '@/engine/collection';

export function DeckStatus({
  size,
  check: { playable, missing, dust, banned },
}: {
  size: number;
  check: DeckCheck;
}): ReactNode {
  const lacking = missing.reduce((sum, { count }) => sum + count, 0);
  return (
    <span className="flex flex-wrap gap-1.5">
      {playable.standard && (
        <Badge tone="good">
          <Check aria-hidden /> Ready to play
        </Badge>
      )}
      {size !== DECK_SIZE && (
        <Badge tone="danger">
          {size} of {DECK_SIZE} cards
        </Badge>
      )}
      {lacking > 0 && (
        <Badge tone="magic">
          {lacking} missing · {dust.toLocaleString('en')} dust
        </Badge>
      )}
      {banned.map((id) => (
        <Badge key={id} tone="danger">
          {CURRENT_RULESET.card(id).name} is banned
        </Badge>
      ))}
      {!playable.open && size === DECK_SIZE && <Badge tone="danger">Too many copies</Badge>}
    </span>
  );
}
