import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Card } from '@/app/_kit/card/card';
import { cardLabel } from '@/app/_kit/card/card-label';
import { Link } from '@/app/_kit/ui/link';
import type { CardDefinition, Ruleset } from '@/engine';
import { counted } from '@/engine/text';
import { byRank } from '../_parts/card-search';

const HEADING = 'font-display text-2xl font-bold text-parchment';
const SHOWN_OF_A_SET = 6;

export function NewSet({ set, cards }: { set: Ruleset['sets'][number]; cards: CardDefinition[] }): ReactNode {
  return (
    <section>
      <h2 className={HEADING}>A new set: {set.name}</h2>
      <p className="mt-1 font-serif text-lg text-muted">
        {set.description}{' '}
        <Link href={`/cards?set=${set.id}`} className="link">
          See all {counted(cards.length, 'card')}
        </Link>
        .
      </p>
      <ul className="mt-4 grid grid-cols-2 gap-4 sm:grid-cols-3 lg:grid-cols-6">
        {cards
          .toSorted(byRank('rarity'))
          .slice(0, SHOWN_OF_A_SET)
          .map((card) => (
            <li key={card.id}>
              <Link href={`/cards/${card.id}`} aria-label={cardLabel(card)} className="block rounded-xl">
                <Card card={card} />
              </Link>
            </li>
          ))}
      </ul>
    </section>
  );
}

interface ChangedCardsProps {
  title: string;
  changes: { before: CardDefinition; after: CardDefinition }[];
}

export function ChangedCards({ title, changes }: ChangedCardsProps): ReactNode {
  if (changes.length === 0) return null;
  return (
    <section>
      <h2 className={HEADING}>
        {title}: {counted(changes.length, 'card')}
      </h2>
      <ul aria-label={title} className="-mx-2 mt-2 grid grid-cols-1 gap-x-4 sm:grid-cols-2 lg:grid-cols-3">
        {changes.map(({ before, after }) => (
          <li key={after.id} className="p-2.5 [contain-intrinsic-height:auto_14rem] [content-visibility:auto]">
            <Link
              href={`/cards/${after.id}`}
              aria-label={`Before: ${cardLabel(before)} Now: ${cardLabel(after)}`}
              className="grid grid-cols-[1fr_auto_1fr] items-center gap-1.5 rounded-xl"
            >
              <Card card={before} className="opacity-70 saturate-50" />
              <ArrowRight aria-hidden className="size-4 text-gold" />
              <Card card={after} />
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
