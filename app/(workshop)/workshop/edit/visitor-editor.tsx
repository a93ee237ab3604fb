import type { ReactNode } from 'react';
import { Link } from '@/app/_kit/ui/link';
import { toast } from '@/app/_kit/ui/toast';
import type { MadeCard } from '@/engine/made';
import { keepNewCard, keptCards } from '../../_parts/kept-cards';
import { Editor } from './editor';

/** Edits the kept card itself, which every tab follows, so no tab holds an older one. */
export function VisitorEditor({ card }: { card: MadeCard }): ReactNode {
  const kept = keptCards.item(card.id);
  function change(next: MadeCard): void {
    if (keepNewCard({ card: next, remixOf: kept.get()?.remixOf })) return;
    toast('This browser will not keep your card. Save it as a file.', 'danger');
  }
  return (
    <Editor card={card} shareable={false} onChange={change} onDelete={() => kept.set(undefined)}>
      Kept in this browser.{' '}
      <Link href="/sign-up?next=%2Fworkshop" className="link">
        Sign up
      </Link>{' '}
      to share it.
    </Editor>
  );
}
