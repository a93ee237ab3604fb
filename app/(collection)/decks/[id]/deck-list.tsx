import type { MouseEvent, ReactNode } from 'react';
import { CURRENT_RULESET, type CardId, costFor, type School } from '@/engine';
import { CardPreview } from '../../_parts/card-preview';
import { CardStrip } from '../../_parts/card-strip';
import type { DeckListRow } from '../_parts/deck-rows';

/** A row that is about to go hands the focus to its neighbour, so that a keyboard keeps its place. */
function passFocus({ currentTarget }: MouseEvent<HTMLElement>): void {
  const row = currentTarget.closest('li');
  (row?.nextElementSibling ?? row?.previousElementSibling)?.querySelector('button')?.focus({ preventScroll: true });
}

export function DeckList({
  rows,
  school,
  onRemove,
}: {
  rows: DeckListRow[];
  school: School;
  onRemove: (card: CardId) => void;
}): ReactNode {
  return (
    <ul aria-label="Cards in the deck" className="flex flex-col gap-0.5">
      {rows.map(({ card: id, count, missing }) => (
        <li key={id} className="animate-appear">
          <CardPreview card={id}>
            <button
              type="button"
              aria-label={`Remove ${CURRENT_RULESET.card(id).name}: ${count} in the deck${missing ? `, ${missing} missing` : ''}`}
              onClick={(event) => {
                if (count === 1) passFocus(event);
                onRemove(id);
              }}
              className="flex w-full touch-manipulation rounded-md -outline-offset-1 hover:brightness-125"
            >
              <CardStrip
                card={id}
                cost={costFor(CURRENT_RULESET, school, CURRENT_RULESET.card(id))}
                faded={missing > 0}
                tag={missing > 0 ? `${count - missing} of ${count}` : `×${count}`}
              />
            </button>
          </CardPreview>
        </li>
      ))}
    </ul>
  );
}
