import { type ReactNode, useEffect } from 'react';
import { api } from '@/app/_api/client';
import type { Saved } from '@/app/_components/drafts/draft';
import { SaveTrouble } from '@/app/_components/drafts/save-trouble';
import { useDraft } from '@/app/_components/drafts/use-draft';
import { toastError } from '@/app/_components/ui/toast';
import { deleteSavedCard, draftOf } from '@/app/_components/workshop/card-drafts';
import { type CardContents, NEW } from '@/app/_components/workshop/kept-cards';
import type { MadeCard } from '@/engine/made';
import type { OwnCard } from '../_parts/use-own-cards';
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

export function AccountEditor({ own, onCopy }: { own: OwnCard; onCopy: (from: CardContents) => void }): ReactNode {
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
