import type { ReactNode } from 'react';
import { type CardView, HIDDEN } from '@/engine';
import { counted } from '@/engine/text';
import { CardBack } from '../../card/card-back';
import { cardLabel } from '../../card/card-label';
import { cssVariables } from '../../ui/css-variables';
import { useSpot, useTableState } from '../state/context';
import { useRuleset } from '../state/ruleset';
import { CardFace } from './card-face';
import { flag, type TableSide } from './side';

export function Hand({ side, name, cardBack, player: { hand, handSize } }: TableSide): ReactNode {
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
              <HeldCard held={held} />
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

function HeldCard({ held }: { held: CardView }): ReactNode {
  const printed = useRuleset().card(held.card);
  const changed = printed.type === 'minion' && (printed.attack !== held.attack || printed.defence !== held.defence);
  const now = changed ? ` Now ${held.attack} attack, ${held.defence} defence.` : '';
  return (
    <button {...useSpot(`card:${held.id}`, cardLabel(printed, held.finish) + now)} className="held-card">
      <CardFace of={held} />
    </button>
  );
}
