import clsx from 'clsx';
import type { ReactNode } from 'react';
import { CharacterPortrait } from '@/app/_kit/card/character-portrait';
import { Portrait } from '@/app/_kit/table/board/portrait';

/** A player's portrait, or the hooded figure of one who has chosen none. */
export function Avatar({ portrait, className }: { portrait: string | null; className: string }): ReactNode {
  return (
    <span className={clsx('block shrink-0 rounded-full ring-1 ring-gold-deep', className)}>
      {portrait ? <CharacterPortrait id={portrait} className="size-full" /> : <Portrait seat={0} />}
    </span>
  );
}
