import type { ReactNode } from 'react';
import { CURRENT_RULESET, type CardId } from '@/engine';
import { countCards } from '@/engine/decks';
import { byRank } from './card-search';
import { CardStrip } from './card-strip';

/** Each different card with its count, the rarest first. */
export function CardTally({ cards }: { cards: CardId[] }): ReactNode {
  const order = byRank('rarity');
  return (
    <div className="grid gap-1">
      {countCards(cards)
        .sort((a, b) => order(CURRENT_RULESET.card(a.card), CURRENT_RULESET.card(b.card)))
        .map(({ card: id, count }) => (
          <CardStrip key={id} card={id} tag={`×${count}`} />
        ))}
    </div>
  );
}
