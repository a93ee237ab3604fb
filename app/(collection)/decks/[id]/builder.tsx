'use client';
import { useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { type ReactNode, useState } from 'react';
import { api, trpc } from '@/app/_kit/api/client';
import { SaveTrouble } from '@/app/_kit/drafts/save-trouble';
import { useDraft } from '@/app/_kit/drafts/use-draft';
import { Loaded } from '@/app/_kit/ui/loaded';
import { Segmented } from '@/app/_kit/ui/segmented';
import { toast } from '@/app/_kit/ui/toast';
import { CURRENT_RULESET, type CardId, sorcererSoFar } from '@/engine';
import { ANY_DECK_SIZE, DECK_SIZE, playableSet } from '@/engine/collection';
import type { Deck } from '@/server/modules/collection';
import { CardGrid } from '../../_parts/card-grid';
import { SearchBar } from '../../_parts/search-bar';
import { type OwnCollection, useCollection } from '../../_parts/use-collection';
import { useNewDeck } from '../_parts/use-new-deck';
import { Candidate } from './candidate';
import { asSaved, draftOf, nameOrDefault } from './deck-draft';
import { DeckPanel } from './deck-panel';
import { UnreadLines } from './unread-lines';

function Builder({ deck, collection }: { deck: Deck; collection: OwnCollection }): ReactNode {
  const [state, draft] = useDraft(() => draftOf(deck));
  const { name, cards, sorcerer } = state;
  const school = sorcererSoFar(CURRENT_RULESET, cards, sorcerer);
  const create = useNewDeck(() => void draft.abandon());
  // A narrow screen has room for one of the two.
  const [pane, setPane] = useState<'cards' | 'deck'>(cards.length > 0 ? 'deck' : 'cards');
  const countOf = (id: CardId): number => cards.filter((other) => other === id).length;

  function addAll(more: CardId[]): boolean {
    const fits = cards.length + more.length <= ANY_DECK_SIZE.most;
    if (fits) draft.edit({ cards: [...cards, ...more] });
    else toast(`A saved deck holds at most ${ANY_DECK_SIZE.most} cards.`);
    return fits;
  }

  function add(id: CardId): void {
    if (countOf(id) < playableSet(id)) addAll([id]);
    else toast(`A deck may hold only ${playableSet(id)} of ${CURRENT_RULESET.card(id).name}.`);
  }

  function remove(id: CardId): void {
    if (cards.includes(id)) draft.edit({ cards: cards.toSpliced(cards.lastIndexOf(id), 1) });
  }

  return (
    <>
      <SaveTrouble
        of="deck"
        draft={draft}
        state={state}
        load={() => api.deck.get.query({ id: deck.id }).then(asSaved)}
        onSaveAsNew={() => create.send({ name: nameOrDefault(name), cards, sorcerer })}
        busy={create.busy}
      />
      <UnreadLines deckId={deck.id} onAdd={addAll} onSorcerer={(named) => draft.edit({ sorcerer: named })} />
      <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[1fr_22rem]">
        <div className={clsx('lg:sticky lg:top-18 lg:col-start-2 lg:row-start-1', pane !== 'deck' && 'max-lg:hidden')}>
          <DeckPanel
            id={deck.id}
            state={state}
            collection={collection}
            onEdit={(change) => draft.edit(change)}
            onRemove={remove}
          />
        </div>
        <section aria-label="Cards to add" className={clsx('min-w-0', pane !== 'cards' && 'max-lg:hidden')}>
          <SearchBar signedIn />
          <CardGrid collection={collection} choosing>
            {({ id }, finish) => (
              <Candidate
                card={id}
                school={school}
                finish={finish}
                owned={collection.owned.get(id) ?? 0}
                inDeck={countOf(id)}
                onAdd={add}
                onRemove={remove}
              />
            )}
          </CardGrid>
        </section>
      </div>
      <div className="sticky bottom-(--thumb-bar) z-30 -mx-4 mt-4 border-t border-line bg-night p-2 sm:-mx-6 md:pb-[max(0.5rem,env(safe-area-inset-bottom))] lg:hidden">
        <Segmented
          label="Show"
          value={pane}
          onChange={(next) => {
            setPane(next);
            scrollTo(0, 0);
          }}
          options={[
            { value: 'cards', label: 'Add cards' },
            { value: 'deck', label: `Deck (${cards.length} / ${DECK_SIZE})` },
          ]}
          className="w-full"
        />
      </div>
    </>
  );
}

export function BuilderLoader({ id }: { id: string }): ReactNode {
  const deck = useQuery(trpc.deck.get.queryOptions({ id }, { gcTime: 0, staleTime: Infinity }));
  const collection = useCollection();
  return (
    <div className="mx-auto max-w-[90rem] px-4 pt-4 sm:px-6 lg:pb-10">
      <Loaded query={deck}>
        {(loaded) => (
          <Loaded query={collection}>{(owned) => <Builder key={id} deck={loaded} collection={owned} />}</Loaded>
        )}
      </Loaded>
    </div>
  );
}
