import type { ReactNode } from 'react';
import { Card } from '@/app/_kit/card/card';
import { cardLabel } from '@/app/_kit/card/card-label';
import { type CardDefinition, type CardId, CURRENT_RULESET } from '@/engine';

interface CardRowProps {
  label: string;
  cards: readonly CardDefinition[];
  /** The classes that set each card's width. */
  width: string;
}

export function CardRow({ label, cards, width }: CardRowProps): ReactNode {
  return (
    <ul aria-label={label} className="flex justify-center gap-2">
      {cards.map((card, index) => (
        <li key={index} className={width}>
          <div role="img" aria-label={cardLabel(card)}>
            <Card card={card} />
          </div>
        </li>
      ))}
    </ul>
  );
}

export function PrizeCards({ cards }: { cards: readonly CardId[] }): ReactNode {
  return <CardRow label="Prize" cards={cards.map(CURRENT_RULESET.card)} width="w-28 min-w-0" />;
}
