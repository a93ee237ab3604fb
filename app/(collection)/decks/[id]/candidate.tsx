import clsx from 'clsx';
import { Minus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Card } from '@/app/_kit/card/card';
import { cardLabel, dearerLabel } from '@/app/_kit/card/card-label';
import { Badge } from '@/app/_kit/ui/badge';
import { Button } from '@/app/_kit/ui/button';
import { CURRENT_RULESET, type CardId, costFor, type Finish, type School } from '@/engine';

interface CandidateProps {
  card: CardId;
  /** That of the deck's sorcerer. */
  school: School | null;
  finish: Finish;
  owned: number;
  inDeck: number;
  onAdd: (card: CardId) => void;
  onRemove: (card: CardId) => void;
}

/** A card that a click or Enter adds to the deck, and that Backspace or Delete takes out again. */
export function Candidate({ card: id, school, finish, owned, inDeck, onAdd, onRemove }: CandidateProps): ReactNode {
  const card = CURRENT_RULESET.card(id);
  const cost = costFor(CURRENT_RULESET, school, card);
  return (
    <>
      <button
        type="button"
        aria-label={`Add ${cardLabel(card, finish)}${dearerLabel(card, cost)} ${inDeck} in the deck, ${owned} owned.`}
        onClick={() => onAdd(id)}
        onKeyDown={({ key }) => (key === 'Backspace' || key === 'Delete') && onRemove(id)}
        className={clsx(
          'block w-full touch-manipulation rounded-xl transition hover:scale-103 active:scale-98',
          inDeck > 0 && 'shadow-[0_0_10px_2px_var(--color-gold)]',
        )}
      >
        <Card card={card} finish={finish} cost={cost} className={clsx(owned === 0 && 'brightness-70 saturate-30')} />
      </button>
      <div className="mt-2 flex h-8 items-center justify-center gap-1.5">
        {inDeck === 0 ? (
          <Badge>{owned === 0 ? 'Not owned' : `${owned} owned`}</Badge>
        ) : (
          <>
            <Badge tone={inDeck > owned ? 'magic' : 'gold'}>{inDeck} in deck</Badge>
            <Button size="sm" tabIndex={-1} aria-label={`Take out one ${card.name}`} onClick={() => onRemove(id)}>
              <Minus aria-hidden />
            </Button>
          </>
        )}
      </div>
    </>
  );
}
