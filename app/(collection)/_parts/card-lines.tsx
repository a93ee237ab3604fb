import clsx from 'clsx';
import type { ReactNode } from 'react';
import { type CardId, costFor, type Ruleset, sorcererSoFar } from '@/engine';
import { countCards } from '@/engine/decks';
import { CardPreview } from './card-preview';
import { byRank } from './card-search';
import { CardStrip } from './card-strip';
import { useCatalogue } from './catalogue';

/** The different cards in a pile, cheapest first. */
export function byCost({ card }: Ruleset, cards: readonly CardId[]): { card: CardId; count: number }[] {
  const order = byRank('cost');
  return countCards(cards).sort((a, b) => order(card(a.card), card(b.card)));
}

interface CardLinesProps {
  label: string;
  cards: readonly CardId[];
  /** The cards are a dealt deck, so they show what they cost its sorcerer. */
  dealt?: boolean;
  onRemove?: (card: CardId) => void;
  className?: string;
}

export function CardLines({ label, cards, dealt, onRemove, className }: CardLinesProps): ReactNode {
  const catalogue = useCatalogue();
  const school = dealt ? sorcererSoFar(catalogue, cards, null) : null;
  return (
    <ul aria-label={label} className={clsx('grid grid-cols-1 gap-1', className)}>
      {byCost(catalogue, cards).map(({ card, count }) => {
        const strip = (
          <CardStrip
            card={card}
            cost={costFor(catalogue, school, catalogue.card(card))}
            tag={count > 1 && `×${count}`}
          />
        );
        return (
          <li key={card}>
            <CardPreview card={card}>
              {onRemove ? (
                <button
                  type="button"
                  aria-label={`Remove ${catalogue.card(card).name}`}
                  onClick={() => onRemove(card)}
                  className="flex w-full"
                >
                  {strip}
                </button>
              ) : (
                <div className="flex">{strip}</div>
              )}
            </CardPreview>
          </li>
        );
      })}
    </ul>
  );
}
