'use client';
import { type PointerEvent, type ReactNode, useState } from 'react';
import { Card } from '@/app/_kit/card/card';
import { cardLabel, FINISH_NAMES } from '@/app/_kit/card/card-label';
import { Segmented } from '@/app/_kit/ui/segmented';
import { CURRENT_RULESET, FINISHES, type CardId, type Finish } from '@/engine';
import { useCollection } from '../../_parts/use-collection';

const MOST_TILT_DEGREES = 9;

function tilt({ currentTarget, clientX, clientY }: PointerEvent<HTMLElement>): void {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  const degrees = (share: number): string => `${(2 * share - 1) * MOST_TILT_DEGREES}deg`;
  currentTarget.style.setProperty('--turn', degrees((clientX - left) / width));
  currentTarget.style.setProperty('--nod', degrees(1 - (clientY - top) / height));
}

/** The card at full size, in any finish, leaning towards the pointer. */
export function Showcase({ card: id }: { card: CardId }): ReactNode {
  const card = CURRENT_RULESET.card(id);
  const [chosen, setChosen] = useState<Finish>();
  const finest = useCollection().data?.finishes.get(id)?.[0];
  const finish = chosen ?? finest ?? 'normal';
  return (
    <div className="mx-auto flex w-full max-w-88 flex-col gap-6">
      <div
        role="img"
        aria-label={cardLabel(card, finish)}
        onPointerMove={tilt}
        className="perspective-distant max-md:px-6"
      >
        <Card
          card={card}
          finish={finish}
          className="transition-transform duration-150 motion-safe:hover:rotate-x-(--nod) motion-safe:hover:rotate-y-(--turn)"
        />
      </div>
      <Segmented
        label="Finish"
        value={finish}
        onChange={setChosen}
        options={FINISHES.map((value) => ({ value, label: FINISH_NAMES[value] }))}
      />
    </div>
  );
}
