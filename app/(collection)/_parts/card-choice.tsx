import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Card } from '@/app/_kit/card/card';
import { cardLabel } from '@/app/_kit/card/card-label';
import type { CardDefinition, CardId } from '@/engine';

interface CardChoiceProps {
  label: string;
  cards: readonly CardDefinition[];
  chosen: CardId | undefined;
  onChoose: (id: CardId) => void;
  busy?: boolean;
  className: string;
}

/** Cards of which one is to be picked. */
export function CardChoice({ label, cards, chosen, onChoose, busy, className }: CardChoiceProps): ReactNode {
  return (
    <ul aria-label={label} className={clsx('grid grid-cols-3', className)}>
      {cards.map((card) => (
        <li key={card.id}>
          <button
            type="button"
            aria-label={cardLabel(card)}
            aria-pressed={card.id === chosen}
            aria-disabled={busy}
            onClick={() => busy || onChoose(card.id)}
            className={clsx(
              'block w-full touch-manipulation rounded-xl transition duration-150',
              card.id === chosen ? 'drop-shadow-[0_0_14px_var(--color-gold)]' : chosen && 'brightness-65',
            )}
          >
            <Card card={card} />
          </button>
        </li>
      ))}
    </ul>
  );
}
