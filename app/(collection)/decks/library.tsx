'use client';

import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { parseAsBoolean, parseAsString, parseAsStringLiteral } from 'nuqs';
import type { ReactNode } from 'react';
import { trpc } from '@/app/_kit/api/client';
import { useViewer } from '@/app/_kit/api/viewer';
import { sharedDeckPath } from '@/app/_kit/card/deck-path';
import { Button } from '@/app/_kit/ui/button';
import { Select } from '@/app/_kit/ui/field';
import { Loaded } from '@/app/_kit/ui/loaded';
import { SearchControls } from '@/app/_kit/ui/search-controls';
import { Empty } from '@/app/_kit/ui/states';
import { Checkbox } from '@/app/_kit/ui/toggle';
import { useAddress } from '@/app/_kit/ui/use-address';
import { CURRENT_RULESET, SCHOOLS } from '@/engine';
import { BUILT_IN_DECKS, checkDeck } from '@/engine/collection';
import type { ListedDeck } from '@/server/modules/collection';
import { CostCurve } from '../_parts/deck-shape';
import { useCollection } from '../_parts/use-collection';
import { capitalised } from '../_parts/words';
import { RecordLine } from './_parts/record-line';
import { DeckTile, SHELF } from './deck-tile';

const FILTERS = {
  school: parseAsStringLiteral(SCHOOLS),
  card: parseAsString,
  affordable: parseAsBoolean,
  mine: parseAsBoolean,
};
const BY_NAME = CURRENT_RULESET.cards.toSorted((a, b) => a.name.localeCompare(b.name, 'en'));

function Listed({ deck }: { deck: ListedDeck }): ReactNode {
  const { data: collection } = useCollection();
  const { code, author, cards, sorcerer, record } = deck;
  const description = author ? `By ${author}` : BUILT_IN_DECKS.get(code)?.description;
  return (
    <DeckTile
      href={sharedDeckPath(deck)}
      deck={{ ...deck, description }}
      check={collection && checkDeck(cards, collection.owned, collection.bans)}
    >
      <div className="flex">
        <CostCurve cards={cards} school={sorcerer} />
      </div>
      <RecordLine record={record} />
    </DeckTile>
  );
}

/** The built-in decks, and those that players have published. */
export function Library(): ReactNode {
  const isMember = useViewer() !== null;
  const [{ school, card, affordable, mine }, setFilters] = useAddress(FILTERS);
  const list = useInfiniteQuery(
    trpc.deck.browse.infiniteQueryOptions(
      {
        school: school ?? undefined,
        card: card ?? undefined,
        affordable: (isMember && affordable) || undefined,
        mine: (isMember && mine) || undefined,
      },
      { getNextPageParam: ({ nextCursor }) => nextCursor, placeholderData: keepPreviousData },
    ),
  );
  return (
    <>
      <SearchControls
        label="Narrow the decks"
        className="mb-5 grid grid-cols-2 items-center gap-3 md:grid-cols-[12rem_16rem_auto_1fr]"
      >
        <Select
          aria-label="School"
          value={school ?? ''}
          onChange={({ target }) => setFilters({ school: FILTERS.school.parse(target.value) })}
        >
          <option value="">Any school</option>
          {SCHOOLS.map((each) => (
            <option key={each} value={each}>
              {capitalised(each)}
            </option>
          ))}
        </Select>
        <Select
          aria-label="Card"
          value={card ?? ''}
          onChange={({ target }) => setFilters({ card: target.value || null })}
        >
          <option value="">With any card</option>
          {BY_NAME.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
        {isMember && (
          <>
            <Checkbox
              label="I can afford it"
              checked={Boolean(affordable)}
              onChange={(on) => setFilters({ affordable: on || null })}
            />
            <Checkbox
              label="Published by me"
              checked={Boolean(mine)}
              onChange={(on) => setFilters({ mine: on || null })}
            />
          </>
        )}
      </SearchControls>
      <Loaded query={{ ...list, data: list.data?.pages.flatMap(({ decks }) => decks) }}>
        {(decks) =>
          decks.length === 0 ? (
            <Empty title="No deck matches">Try fewer filters, or build one and publish it.</Empty>
          ) : (
            <ul aria-label="Decks to browse" aria-busy={list.isPlaceholderData} className={SHELF}>
              {decks.map((deck) => (
                <Listed key={deck.id ?? deck.code} deck={deck} />
              ))}
            </ul>
          )
        }
      </Loaded>
      {list.hasNextPage && (
        <Button className="mt-5 w-full" busy={list.isFetchingNextPage} onClick={() => void list.fetchNextPage()}>
          Older decks
        </Button>
      )}
    </>
  );
}
