import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Card } from '@/app/_kit/card/card';
import { cardLabel } from '@/app/_kit/card/card-label';
import { Link } from '@/app/_kit/ui/link';
import type { CardDefinition } from '@/engine';
import { definitionOf, type MadeCard } from '@/engine/made';

export function MadeFace({ card }: { card: CardDefinition }): ReactNode {
  return (
    <span role="img" aria-label={cardLabel(card)} className="block">
      <Card card={card} />
    </span>
  );
}

interface MadeCardsProps {
  label: string;
  cards: readonly MadeCard[];
  href?: (id: string) => string;
  /** Goes under each card. */
  children?: (card: MadeCard) => ReactNode;
  className?: string;
}

export function MadeCards({ label, cards, href, children, className }: MadeCardsProps): ReactNode {
  return (
    <ul
      aria-label={label}
      className={clsx(
        'grid gap-x-4 gap-y-5 px-1',
        className ?? 'grid-cols-2 sm:grid-cols-[repeat(auto-fill,minmax(11rem,1fr))]',
      )}
    >
      {cards.map((card) => {
        const face = <MadeFace card={definitionOf(card)} />;
        return (
          <li key={card.id} className="min-w-0">
            {href ? (
              <Link href={href(card.id)} className="block rounded-xl transition hover:scale-103">
                {face}
              </Link>
            ) : (
              face
            )}
            {children && (
              <div className="mt-2 flex items-center justify-center gap-1.5 text-sm text-muted">{children(card)}</div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
