import type { ReactNode } from 'react';
import { CraftButton } from '@/app/_components/collection/craft-button';
import type { Collection } from '@/app/_components/collection/use-collection';
import type { CardId } from '@/engine';
import type { DeckCheck } from '@/engine/collection';

export function CraftMissing({ check, collection }: { check: DeckCheck; collection: Collection }): ReactNode {
  const cards = check.missing.flatMap(({ card, count }) => Array<CardId>(count).fill(card));
  return cards.length > 0 && <CraftButton cards={cards} collection={collection} label="Craft the rest" />;
}
