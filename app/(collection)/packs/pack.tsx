import './packs.css';
import type { ReactNode } from 'react';
import { CardArt } from '@/app/_kit/card/card-art';
import { Logo } from '@/app/_kit/shell/logo';
import { CURRENT_RULESET, type CardSet } from '@/engine';

/** A set's wrapper, which bears the art of one of its legendaries. */
export function Pack({ set }: { set: CardSet }): ReactNode {
  const emblem = CURRENT_RULESET.cards.findLast((card) => card.set === set.id && card.rarity === 'legendary');
  return (
    <span className="pack relative isolate flex aspect-5/8 flex-col items-center bg-night">
      <span className="absolute inset-x-0 top-3 bottom-0 -z-10">{emblem && <CardArt card={emblem.id} />}</span>
      <span className="pack-crimp h-5 w-full" />
      <span className="mt-auto flex w-full flex-col items-center border-y-2 border-gold bg-night/85 px-2 pb-2 text-center">
        <Logo className="-mt-4 size-8" />
        <span className="gilded font-display text-sm/tight font-bold sm:text-lg/tight">{set.name}</span>
      </span>
      <span className="pack-crimp mt-[12%] h-5 w-full" />
    </span>
  );
}
