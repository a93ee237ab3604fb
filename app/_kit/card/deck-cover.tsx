import clsx from 'clsx';
import type { ReactNode } from 'react';
import { CURRENT_RULESET, RARITIES, type CardId } from '@/engine';
import { CardArt } from './card-art';
import { Picture } from './picture';

/** The art of a deck's three rarest and dearest cards, filling its parent. A narrow one shows only the first. */
export function DeckCover({ cards }: { cards: readonly CardId[] }): ReactNode {
  const [first, second, third] = [...new Set(cards)]
    .map((id) => CURRENT_RULESET.card(id))
    .sort((a, b) => RARITIES.indexOf(b.rarity) - RARITIES.indexOf(a.rarity) || b.cost - a.cost);
  if (!first) return <Picture path="vista" className="size-full object-cover object-[50%_75%]" />;
  return (
    <span className="@container flex size-full gap-px bg-night">
      {[second, first, third].map(
        (shown) =>
          shown && (
            <span key={shown.id} className={clsx('min-w-0 flex-1', shown !== first && '@max-[12rem]:hidden')}>
              <CardArt card={shown.id} />
            </span>
          ),
      )}
    </span>
  );
}
