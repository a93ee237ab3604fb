import clsx from 'clsx';
import type { ReactNode } from 'react';
import { preload } from 'react-dom';
import type { CardDefinition, CardId, Finish } from '@/engine';
import { Picture, pictureAt } from './picture';

interface CardArtProps {
  /** An id will do for a card that no player can have made. */
  card: CardDefinition | CardId;
  finish?: Finish;
  className?: string;
}

function pathOf(card: CardArtProps['card'], finish: Finish | undefined): string {
  const { id, art } = typeof card === 'string' ? { id: card, art: undefined } : card.spec;
  if (art) return `made/${[art.subject, art.material, art.scene, art.sky, art.light].join('.')}`;
  return finish === 'secret' ? `cards/secret/${id}` : `cards/${id}`;
}

/** Fetches an illustration with the page, for a card that is sure to be on its first screen. */
export function preloadArt(card: CardDefinition, finish: Finish): void {
  preload(pictureAt(pathOf(card, finish)), { as: 'image' });
}

/** A card's bare illustration, covering its parent with the subject in view. */
export function CardArt({ card, finish, className }: CardArtProps): ReactNode {
  return (
    <Picture
      path={pathOf(card, finish)}
      className={clsx('pointer-events-none size-full object-cover object-[50%_12%]', className)}
    />
  );
}
