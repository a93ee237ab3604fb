import { type ReactNode, useEffect } from 'react';
import { api } from '@/app/_kit/api/client';
import type { Saved } from '@/app/_kit/drafts/draft';
import { SaveTrouble } from '@/app/_kit/drafts/save-trouble';
import { useDraft } from '@/app/_kit/drafts/use-draft';
import { toastError } from '@/app/_kit/ui/toast';
import type { MadeCard } from '@/engine/made';
import { deleteSavedCard, draftOf } from '../../_parts/card-drafts';
import { type CardContents, NEW } from '../../_parts/kept-cards';
import type { WorkshopCard } from '../../_parts/use-own-cards';
import { Editor } from './editor';

const asSaved = ({ card, version }: { card: MadeCard; version: number }): Saved<CardContents> => ({
  contents: { card },
  version,
});

async function load(id: string): Promise<Saved<CardContents>> {
  const saved = (await api.workshop.cards.query()).find(({ card }) => card.id === id);
  if (!saved) throw new Error('This card has been deleted somewhere else.');
  return asSaved(saved);
}

export function AccountEditor({ own, onCopy }: { own: WorkshopCard; onCopy: (from: CardContents) => void }): ReactNode {
  const { saved } = own;
  const [state, draft] = useDraft(() => draftOf(asSaved(saved ?? { card: own.card, version: NEW })));
  const { card, status } = state;
  useEffect(() => saved && draft.follow(asSaved(saved)), [draft, saved]);

  function saveAsNew(): void {
    onCopy(state);
    void draft.abandon();
  }

  return (
    <>
      <SaveTrouble of="card" draft={draft} state={state} load={() => load(card.id)} onSaveAsNew={saveAsNew} />
      <Editor
        card={card}
        shareable={status === 'saved'}
        onChange={(next) => draft.edit({ card: next })}
        onDelete={() => deleteSavedCard(draft).catch(toastError)}
      >
        {status === 'saved' ? 'Saved' : status === 'saving' ? 'Saving…' : 'Not saved'}
      </Editor>
    </>
  );
}
