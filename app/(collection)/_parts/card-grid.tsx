import clsx from 'clsx';
import { SearchX } from 'lucide-react';
import { type ReactNode, useDeferredValue, useMemo } from 'react';
import { preloadArt } from '@/app/_kit/card/card-art';
import { Button } from '@/app/_kit/ui/button';
import { Empty } from '@/app/_kit/ui/states';
import type { CardDefinition, Finish } from '@/engine';
import { counted } from '@/engine/text';
import { searchCards } from './card-search';
import type { OwnCollection } from './use-collection';
import { useSearch } from './use-search';

const FIRST_SCREEN = 12;

interface CardGridProps {
  collection: OwnCollection | undefined;
  /** For choosing cards: they are smaller, and those that are owned come first. */
  choosing?: boolean;
  children: (card: CardDefinition, finish: Finish) => ReactNode;
}

/** The cards that the search in the address finds, each in the finish searched for or else the finest owned. */
export function CardGrid({ collection, choosing, children }: CardGridProps): ReactNode {
  const [latest, change] = useSearch();
  const search = useDeferredValue(latest);
  const cards = useMemo(() => {
    const found = searchCards(search, collection);
    const lacks = ({ id }: CardDefinition): number => Number(!collection?.owned.has(id));
    return choosing ? found.sort((a, b) => lacks(a) - lacks(b)) : found;
  }, [search, collection, choosing]);
  const finishOf = ({ id }: CardDefinition): Finish => search.finish ?? collection?.finishes.get(id)?.[0] ?? 'normal';
  for (const card of cards.slice(0, FIRST_SCREEN)) preloadArt(card, finishOf(card));
  if (cards.length === 0) {
    return (
      <Empty
        title="No card matches"
        icon={<SearchX />}
        action={<Button onClick={() => change(null)}>Clear the search</Button>}
      >
        Try fewer words, or fewer filters.
      </Empty>
    );
  }
  return (
    <>
      <p role="status" className="eyebrow mt-4 mb-1">
        {counted(cards.length, 'card')}
      </p>
      <ul
        aria-label="Cards"
        className={clsx(
          '-mx-2 grid grid-cols-2',
          choosing
            ? 'sm:grid-cols-[repeat(auto-fill,minmax(11.5rem,1fr))]'
            : 'sm:grid-cols-[repeat(auto-fill,minmax(13rem,1fr))]',
        )}
      >
        {cards.map((card) => (
          // Off-screen cards are not laid out or painted, which keeps a catalogue of hundreds quick.
          <li key={card.id} className="p-2.5 [contain-intrinsic-height:auto_18rem] [content-visibility:auto]">
            {children(card, finishOf(card))}
          </li>
        ))}
      </ul>
    </>
  );
}
