'use client';
import { useQuery } from '@tanstack/react-query';
import { Layers, Plus } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { trpc } from '@/app/_kit/api/client';
import { DeckCover } from '@/app/_kit/card/deck-cover';
import { sharedDeckPath } from '@/app/_kit/card/deck-path';
import { SchoolMark } from '@/app/_kit/card/school-mark';
import { useStored } from '@/app/_kit/storage/stored';
import { Badge } from '@/app/_kit/ui/badge';
import { Button } from '@/app/_kit/ui/button';
import { Link } from '@/app/_kit/ui/link';
import { Loaded } from '@/app/_kit/ui/loaded';
import { Empty } from '@/app/_kit/ui/states';
import { CURRENT_RULESET, type CardId, type School, usualSorcerer } from '@/engine';
import { checkDeck, type DeckCheck } from '@/engine/collection';
import { counted } from '@/engine/text';
import { useCollection } from '../_parts/use-collection';
import { DeckStatus } from './_parts/deck-status';
import { unreadLines, unsavedEdits } from './_parts/kept-work';
import { NEW_DECK_NAME, useNewDeck } from './_parts/use-new-deck';
import { ImportDialog } from './import-dialog';

const SHELF = 'grid grid-cols-1 gap-5 sm:grid-cols-2 lg:grid-cols-3';

interface TileProps {
  href: string;
  deck: { name: string; cards: readonly CardId[]; sorcerer?: School | null; description?: string };
  check: DeckCheck | undefined;
  children?: ReactNode;
}

function Tile({ href, deck: { name, cards, sorcerer, description }, check, children }: TileProps): ReactNode {
  const school = sorcerer ?? usualSorcerer(CURRENT_RULESET, cards);
  return (
    <li className="flex">
      <Link
        href={href}
        className="panel flex w-full flex-col overflow-hidden transition hover:-translate-y-0.5 hover:border-gold-deep"
      >
        <span className="h-32 mask-b-from-70%">
          <DeckCover cards={cards} />
        </span>
        <span className="flex grow flex-col gap-2 p-4 pt-1">
          <span className="flex items-center gap-2">
            <span className="grow truncate font-display text-lg font-bold text-gold-bright">{name}</span>
            <span className="text-xs text-muted capitalize">{school}</span>
            <SchoolMark school={school} className="size-6" />
          </span>
          {description && <span className="grow text-sm text-muted">{description}</span>}
          {check && <DeckStatus size={cards.length} check={check} />}
          {children}
        </span>
      </Link>
    </li>
  );
}

/** Says what waits in the builder. */
function KeptWork({ deckId }: { deckId: string }): ReactNode {
  const edits = useStored(useMemo(() => unsavedEdits(deckId), [deckId]));
  const lines = useStored(useMemo(() => unreadLines(deckId), [deckId]));
  return (
    <span className="flex flex-wrap gap-1.5 empty:hidden">
      {edits && <Badge tone="danger">Changes not saved yet</Badge>}
      {lines && <Badge tone="danger">{counted(lines.length, 'line')} to mend</Badge>}
    </span>
  );
}

export function DeckActions(): ReactNode {
  const create = useNewDeck();
  return (
    <>
      <ImportDialog />
      <Button variant="primary" busy={create.busy} onClick={() => create.send({ name: NEW_DECK_NAME, cards: [] })}>
        <Plus aria-hidden /> New deck
      </Button>
    </>
  );
}

export function MyDecks(): ReactNode {
  const list = useQuery(trpc.deck.list.queryOptions());
  return (
    <Loaded query={list}>
      {(decks) =>
        decks.length === 0 ? (
          <Empty title="You have no decks" icon={<Layers />}>
            Start a new one, or save one of the recipes below.
          </Empty>
        ) : (
          <ul aria-label="Your decks" className={SHELF}>
            {decks.map((deck) => (
              <Tile key={deck.id} href={`/decks/${deck.id}`} deck={deck} check={deck}>
                <KeptWork deckId={deck.id} />
              </Tile>
            ))}
          </ul>
        )
      }
    </Loaded>
  );
}

export function Recipes(): ReactNode {
  const { data: collection } = useCollection();
  return (
    <ul aria-label="Recipes" className={SHELF}>
      {[...CURRENT_RULESET.archetypes, ...CURRENT_RULESET.starters].map((recipe) => (
        <Tile
          key={recipe.id}
          href={sharedDeckPath(recipe)}
          deck={recipe}
          check={collection && checkDeck(recipe.cards, collection.owned, collection.bans)}
        />
      ))}
    </ul>
  );
}
