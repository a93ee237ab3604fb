'use client';
import clsx from 'clsx';
import { Share2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { api } from '@/app/_kit/api/client';
import { useViewer } from '@/app/_kit/api/viewer';
import { Card } from '@/app/_kit/card/card';
import { cardLabel } from '@/app/_kit/card/card-label';
import { sharedDeckPath } from '@/app/_kit/card/deck-path';
import { Badge } from '@/app/_kit/ui/badge';
import { Button, ButtonLink } from '@/app/_kit/ui/button';
import { Link } from '@/app/_kit/ui/link';
import { Panel } from '@/app/_kit/ui/panel';
import { DeckShape } from '@/app/(collection)/_parts/deck-shape';
import { useCollection } from '@/app/(collection)/_parts/use-collection';
import { useRequest } from '@/app/(collection)/_parts/use-request';
import { CURRENT_RULESET, type CardId, costFor, type School, usualSorcerer } from '@/engine';
import { checkDeck, deckCode } from '@/engine/collection';
import { CraftMissing } from '../../_parts/craft-missing';
import { deckRows } from '../../_parts/deck-rows';
import { DeckStatus } from '../../_parts/deck-status';
import { TestDeck } from '../../_parts/lab';
import { SampleHand } from '../../_parts/sample-hand';
import { ShareDialog } from '../../_parts/share-dialog';

interface SharedDeckProps {
  name: string;
  cards: CardId[];
  sorcerer: School | null;
  /** The button for a game against it. */
  against: ReactNode;
  /** What the site knows of the list. */
  children: ReactNode;
}

/** Saves the deck, unless the player has it, and goes on to a page for the saved one. */
function useSaved(
  deck: Pick<SharedDeckProps, 'name' | 'cards' | 'sorcerer'>,
  pathTo: (id: string) => string,
): ReturnType<typeof useRequest<void, { id: string }>> {
  const router = useRouter();
  const code = deckCode(deck.cards, deck.sorcerer);
  return useRequest(
    async (_, requestId) =>
      (await api.deck.list.query()).find(({ cards, sorcerer }) => deckCode(cards, sorcerer) === code) ??
      api.deck.create.mutate({ ...deck, requestId }),
    ({ id }) => router.push(pathTo(id)),
  );
}

export function SharedDeck({ against, children, ...deck }: SharedDeckProps): ReactNode {
  const { cards } = deck;
  const school = deck.sorcerer ?? usualSorcerer(CURRENT_RULESET, cards);
  const viewer = useViewer();
  const { data: collection } = useCollection();
  const save = useSaved(deck, (id) => `/decks/${id}`);
  const check = collection && checkDeck(cards, collection.owned, collection.bans);
  // The ladder lends the cards that a player lacks.
  const play = useSaved(deck, (id) => `${check?.playable.standard ? '/play' : '/ladder'}?deck=${id}`);
  return (
    <div className="grid grid-cols-1 items-start gap-8 lg:grid-cols-[1fr_21rem]">
      <Panel className="flex flex-col gap-3 lg:sticky lg:top-20 lg:order-last">
        {check && <DeckStatus size={cards.length} check={check} />}
        <DeckShape {...deck} />
        {children}
        {viewer ? (
          <Button variant="primary" busy={save.busy} onClick={() => save.send()}>
            Save to my decks
          </Button>
        ) : (
          <ButtonLink variant="primary" href={`/sign-up?next=${encodeURIComponent(sharedDeckPath(deck))}`}>
            Sign up to save it
          </ButtonLink>
        )}
        <div className="flex gap-2 *:grow">
          {check?.playable.open && (
            <Button busy={play.busy} onClick={() => play.send()}>
              Play it
            </Button>
          )}
          {against}
        </div>
        <TestDeck cards={cards} sorcerer={deck.sorcerer} />
        {collection && check && <CraftMissing check={check} collection={collection} />}
        <div className="grid grid-cols-2 gap-2">
          <SampleHand cards={cards} sorcerer={school} />
          <ShareDialog
            {...deck}
            trigger={
              <Button>
                <Share2 aria-hidden /> Share
              </Button>
            }
          />
        </div>
      </Panel>
      <ul aria-label="Cards" className="grid grid-cols-2 gap-5 sm:grid-cols-[repeat(auto-fill,minmax(10.5rem,1fr))]">
        {deckRows(cards, check).map(({ card, count, missing }) => (
          <li key={card}>
            <Link
              href={`/cards/${card}`}
              aria-label={cardLabel(CURRENT_RULESET.card(card))}
              className="block rounded-xl"
            >
              <Card
                card={CURRENT_RULESET.card(card)}
                cost={costFor(CURRENT_RULESET, school, CURRENT_RULESET.card(card))}
                className={clsx(
                  'transition hover:scale-103 hover:filter-none',
                  missing === count && 'brightness-75 saturate-40',
                )}
              />
            </Link>
            <p className="mt-2 flex justify-center gap-1">
              <Badge tone="gold">×{count}</Badge>
              {missing > 0 && <Badge tone="magic">{missing} missing</Badge>}
            </p>
          </li>
        ))}
      </ul>
    </div>
  );
}
