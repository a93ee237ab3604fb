import type { ReactNode } from 'react';
import { type CardView, HIDDEN, type School } from '@/engine';
import { counted } from '@/engine/text';
import { CardBack } from '../../card/card-back';
import { cssVariables } from '../../ui/css-variables';
import { useSpot, useTableState } from '../state/context';
import { heldLabel } from '../state/labels';
import { useRuleset } from '../state/ruleset';
import { CardFace } from './card-face';
import { flag, type TableSide } from './side';

export function Hand({ side, name, cardBack, player: { hand, handSize, sorcerer } }: TableSide): ReactNode {
  const { frame } = useTableState();
  return (
    <div
      className="hand"
      data-side={side}
      data-open={flag(hand)}
      role="group"
      aria-label={`${name}'s hand, ${counted(handSize, 'card')}`}
    >
      {Array.from({ length: handSize }, (_, index) => {
        const held = hand?.[index]?.card === HIDDEN.id ? undefined : hand?.[index];
        return (
          <div
            key={held?.id ?? `hidden ${index}`}
            className="held"
            data-entering={flag(!held || frame.entering.includes(held.id))}
            style={cssVariables({ offset: index - (handSize - 1) / 2 })}
          >
            {held ? (
              <HeldCard held={held} sorcerer={sorcerer} />
            ) : (
              <span className="held-card">
                <CardBack look={cardBack} />
              </span>
            )}
          </div>
        );
      })}
    </div>
  );
}

function HeldCard({ held, sorcerer }: { held: CardView; sorcerer: School | null }): ReactNode {
  return (
    <button {...useSpot(`card:${held.id}`, heldLabel(held, sorcerer, useRuleset()))} className="held-card">
      <CardFace of={held} sorcerer={sorcerer} />
    </button>
  );
}
