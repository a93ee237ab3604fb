import type { ReactNode } from 'react';
import type { CardId } from '@/engine';
import type { DeckCheck } from '@/engine/collection';
import { CraftButton } from '../../_parts/craft-button';
import type { OwnCollection } from '../../_parts/use-collection';

export function CraftMissing({ check, collection }: { check: DeckCheck; collection: OwnCollection }): ReactNode {
  const cards = check.missing.flatMap(({ card, count }) => Array<CardId>(count).fill(card));
  if (cards.length === 0) return null;
  return (
    <div className="flex flex-col gap-1">
      <CraftButton cards={cards} collection={collection} label="Craft the rest" />
      {check.dust > collection.dust && (
        <p className="text-center text-xs text-faint">You have {collection.dust.toLocaleString('en')} dust.</p>
      )}
    </div>
  );
}
