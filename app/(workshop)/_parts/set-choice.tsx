import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/app/_kit/ui/button';
import type { DeckChoice } from '@/app/(collection)/_parts/deck-choice';
import type { CardId } from '@/engine';
import { unused } from '@/engine/limited';
import { choiceFault, deckWith, type MadeSet, rulesetWith } from '@/engine/made';
import { MadeCards } from './made-cards';

interface SetChoiceProps {
  set: MadeSet;
  choice: DeckChoice;
  made: CardId[];
  onChange: (made: CardId[]) => void;
}

/** Shows a set, and lets the player put some of its cards in their deck. */
export function SetChoice({ set, choice: { decks, deckId }, made, onChange }: SetChoiceProps): ReactNode {
  const ruleset = rulesetWith(set.cards);
  const deck = decks?.find(({ id }) => id === deckId)?.cards ?? [];
  const leaving = unused(deck, deckWith(ruleset, deck, made)).map((id) => ruleset.card(id).name);
  return (
    <div className="flex flex-col gap-3">
      <MadeCards label={set.name} cards={set.cards} className="grid-cols-2">
        {({ id, name }) => (
          <>
            <Button
              size="sm"
              aria-label={`Take out ${name}`}
              disabled={!made.includes(id)}
              onClick={() => onChange(unused(made, [id]))}
            >
              <Minus aria-hidden />
            </Button>
            <b className="w-5 text-center text-ink">{made.filter((each) => each === id).length}</b>
            <Button
              size="sm"
              aria-label={`Add ${name}`}
              disabled={choiceFault(ruleset, [...made, id]) !== null}
              onClick={() => onChange([...made, id])}
            >
              <Plus aria-hidden />
            </Button>
          </>
        )}
      </MadeCards>
      <p role="status" className="text-xs text-faint">
        {leaving.length > 0
          ? `They take the place of ${leaving.join(', ')}.`
          : 'Add any of these to your deck, for this occasion. Your opponent is not told which.'}
      </p>
    </div>
  );
}
