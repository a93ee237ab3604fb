import { Shuffle } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Card } from '@/app/_kit/card/card';
import { Button } from '@/app/_kit/ui/button';
import { Dialog } from '@/app/_kit/ui/dialog';
import { CURRENT_RULESET, shuffled, type CardId } from '@/engine';

export function SampleHand({ cards, size }: { cards: readonly CardId[]; size?: 'sm' }): ReactNode {
  const [hand, setHand] = useState<CardId[]>([]);
  const draw = (): void => setHand(shuffled(cards, Math.random).slice(0, CURRENT_RULESET.openingHand));
  return (
    <Dialog
      trigger={
        <Button size={size} disabled={cards.length === 0} onClick={draw}>
          <Shuffle aria-hidden /> Sample hand
        </Button>
      }
      title="A sample hand"
      size="lg"
      actions={<Button onClick={draw}>Draw again</Button>}
    >
      <ul aria-live="polite" className="flex flex-wrap justify-center gap-y-4">
        {hand.map((id, place) => (
          <li key={`${place} ${id}`} className="w-1/3 animate-rise px-1.5 sm:w-1/5">
            <Card card={CURRENT_RULESET.card(id)} />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
