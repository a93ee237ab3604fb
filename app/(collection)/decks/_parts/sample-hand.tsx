import { Shuffle } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Card } from '@/app/_kit/card/card';
import { Button } from '@/app/_kit/ui/button';
import { Dialog } from '@/app/_kit/ui/dialog';
import { type CardId, costFor, CURRENT_RULESET, type School, shuffled, sorcererSoFar } from '@/engine';

interface SampleHandProps {
  cards: readonly CardId[];
  sorcerer?: School | null;
  size?: 'sm';
}

export function SampleHand({ cards, sorcerer, size }: SampleHandProps): ReactNode {
  const school = sorcererSoFar(CURRENT_RULESET, cards, sorcerer);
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
        {hand.map(CURRENT_RULESET.card).map((card, place) => (
          <li key={`${place} ${card.id}`} className="w-1/3 animate-rise px-1.5 sm:w-1/5">
            <Card card={card} cost={costFor(CURRENT_RULESET, school, card)} />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
