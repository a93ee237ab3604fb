'use client';

import { useQueryStates, parseAsString } from 'nuqs';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { Loaded } from '@/app/_components/online/loaded';
import { ButtonLink } from '@/app/_components/ui/button';
import { Empty, Loading } from '@/app/_components/ui/states';
import { type Draft, keepDraft, withNewId } from '../_parts/drafts';
import { useOwnCards } from '../_parts/use-own-cards';
import { Editor } from './editor';

const ADDRESS = { card: parseAsString, from: parseAsString };

/** Opens the card in the address, or else makes a new one from `start`, and puts that in the address. */
export function OpenCard({ start }: { start: Draft }): ReactNode {
  const [{ card: id }, setAddress] = useQueryStates(ADDRESS);
  const { cards: data, ...query } = useOwnCards();
  const begin = useEffectEvent(() => {
    const card = withNewId(start.card);
    keepDraft({ ...start, card });
    void setAddress({ card: card.id, from: null });
  });
  useEffect(() => void (id ?? begin()), [id]);

  if (!id) return <Loading />;
  return (
    <Loaded query={{ data, ...query }}>
      {(cards) => {
        const kept = cards.find(({ card }) => card.id === id);
        if (kept) return <Editor key={id} kept={kept} />;
        return (
          <Empty title="This is no card of yours" action={<ButtonLink href="/workshop">Your cards</ButtonLink>}>
            It has been deleted, or is kept in another browser or account.
          </Empty>
        );
      }}
    </Loaded>
  );
}
