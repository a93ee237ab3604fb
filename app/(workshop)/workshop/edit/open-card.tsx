'use client';

import { parseAsString } from 'nuqs';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useViewer } from '@/app/_kit/api/viewer';
import { ButtonLink } from '@/app/_kit/ui/button';
import { Loaded } from '@/app/_kit/ui/loaded';
import { Empty, Loading } from '@/app/_kit/ui/states';
import { useAddress } from '@/app/_kit/ui/use-address';
import { type CardContents, keepNewCard } from '../../_parts/kept-cards';
import { withNewId } from '../../_parts/new-id';
import { useOwnCards } from '../../_parts/use-own-cards';
import { AccountEditor } from './account-editor';
import { VisitorEditor } from './visitor-editor';

const ADDRESS = { card: parseAsString, from: parseAsString };

/** Opens the card in the address, or else makes a new one from `start`, and puts that in the address. */
export function OpenCard({ start }: { start: CardContents }): ReactNode {
  const [{ card: id }, setAddress] = useAddress(ADDRESS);
  const signedIn = useViewer() !== null;
  const query = useOwnCards();

  function begin(from: CardContents): void {
    const card = withNewId(from.card);
    keepNewCard({ card, remixOf: from.remixOf });
    setAddress({ card: card.id, from: null });
  }
  // Only as the page opens: Back also takes the card out of the address, a moment before the page goes.
  const onOpen = useEffectEvent(() => void (id ?? begin(start)));
  useEffect(() => onOpen(), []);

  if (!id) return <Loading />;
  return (
    <Loaded query={query}>
      {(cards) => {
        const own = cards.find(({ card }) => card.id === id);
        if (!own) {
          return (
            <Empty title="This is no card of yours" action={<ButtonLink href="/workshop">Your cards</ButtonLink>}>
              It has been deleted, or is kept in another browser or account.
            </Empty>
          );
        }
        return signedIn ? (
          <AccountEditor key={id} own={own} onCopy={begin} />
        ) : (
          <VisitorEditor key={id} card={own.card} />
        );
      }}
    </Loaded>
  );
}
