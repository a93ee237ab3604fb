import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { CardId, Finish } from '@/engine';
import { Picture } from './picture';

interface CardArtProps {
  card: CardId;
  finish?: Finish;
  className?: string;
}

/** A card's bare illustration, covering its parent with the subject in view. */
export function CardArt({ card, finish, className }: CardArtProps): ReactNode {
  return (
    <Picture
      path={finish === 'secret' ? `cards/secret/${card}` : `cards/${card}`}
      className={clsx('pointer-events-none size-full object-cover object-[50%_12%]', className)}
    />
  );
}
