import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { trpc } from '@/app/_kit/api/client';
import { Notice } from '@/app/_kit/ui/states';
import type { Copy } from '@/engine';
import { decksBrokenBy } from '@/engine/collection';
import { useCollection } from './use-collection';

/** Warns of the decks that would be left short by giving up some copies for others. */
export function BrokenDecks({ leaving, arriving = [] }: { leaving: Copy[]; arriving?: Copy[] }): ReactNode {
  const { data: collection } = useCollection();
  const { data: decks } = useQuery(trpc.deck.list.queryOptions());
  if (!collection || !decks) return null;
  const cardsOf = (copies: Copy[]): string[] => copies.map(({ card }) => card);
  const broken = decksBrokenBy(decks, collection.owned, cardsOf(leaving), cardsOf(arriving));
  if (broken.length === 0) return null;
  return (
    <Notice tone="danger" className="wrap-anywhere">
      This leaves {new Intl.ListFormat('en-GB').format(broken.map(({ name }) => `“${name}”`))} short of cards.
    </Notice>
  );
}
