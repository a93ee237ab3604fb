import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Card } from '@/app/_kit/card/card';
import { cardLabel, dearerLabel } from '@/app/_kit/card/card-label';
import { type CardDefinition, type CardId, costFor, sorcererSoFar } from '@/engine';
import { useCatalogue } from './catalogue';

interface CardChoiceProps {
  label: string;
  cards: readonly CardDefinition[];
  /** The cards taken so far, whose sorcerer the costs are shown for. */
  picks: readonly CardId[];
  chosen: CardId | undefined;
  onChoose: (id: CardId) => void;
  busy?: boolean;
  className: string;
}

/** Cards of which one is to be picked. */
export function CardChoice({ label, cards, picks, chosen, onChoose, busy, className }: CardChoiceProps): ReactNode {
  const catalogue = useCatalogue();
  const sorcerer = sorcererSoFar(catalogue, picks);
  const costOf = (card: CardDefinition): number => costFor(catalogue, sorcerer, card);
  return (
    <ul aria-label={label} className={clsx('grid grid-cols-3', className)}>
      {cards.map((card) => (
        <li key={card.id}>
          <button
            type="button"
            aria-label={cardLabel(card) + dearerLabel(card, costOf(card))}
            aria-pressed={card.id === chosen}
            aria-disabled={busy}
            onClick={() => busy || onChoose(card.id)}
            className={clsx(
              'block w-full touch-manipulation rounded-xl transition duration-150',
              card.id === chosen ? 'drop-shadow-[0_0_14px_var(--color-gold)]' : chosen && 'brightness-65',
            )}
          >
            <Card card={card} cost={costOf(card)} />
          </button>
        </li>
      ))}
    </ul>
  );
}
