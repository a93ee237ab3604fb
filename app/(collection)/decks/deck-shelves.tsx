'use client';
import { useQuery } from '@tanstack/react-query';
import { Layers, Plus } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { trpc } from '@/app/_kit/api/client';
import { useStored } from '@/app/_kit/storage/stored';
import { Badge } from '@/app/_kit/ui/badge';
import { Button } from '@/app/_kit/ui/button';
import { Loaded } from '@/app/_kit/ui/loaded';
import { Empty } from '@/app/_kit/ui/states';
import { counted } from '@/engine/text';
import { unreadLines, unsavedEdits } from './_parts/kept-work';
import { NEW_DECK_NAME, useNewDeck } from './_parts/use-new-deck';
import { DeckTile, SHELF } from './deck-tile';
import { ImportDialog } from './import-dialog';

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
            Start a new one, or save one of those below.
          </Empty>
        ) : (
          <ul aria-label="Your decks" className={SHELF}>
            {decks.map((deck) => (
              <DeckTile key={deck.id} href={`/decks/${deck.id}`} deck={deck} check={deck}>
                <KeptWork deckId={deck.id} />
              </DeckTile>
            ))}
          </ul>
        )
      }
    </Loaded>
  );
}
