import { memo, type ReactNode } from 'react';
import { type CardView, costFor, type RitualView, type School } from '@/engine';
import { Card } from '../../card/card';
import { useRuleset } from '../state/ruleset';

interface CardFaceProps {
  of: CardView | RitualView;
  /** Its holder's, for a card that has yet to be paid for. */
  sorcerer?: School | null;
}

/** A card of this game, with the numbers that it has now. */
export const CardFace = memo(function CardFace({ of, sorcerer = null }: CardFaceProps): ReactNode {
  const ruleset = useRuleset();
  const card = ruleset.card(of.card);
  const numbers = 'charges' in of ? { charges: of.charges } : { attack: of.attack, defence: of.defence };
  return <Card card={card} finish={of.finish} cost={costFor(ruleset, sorcerer, card)} {...numbers} />;
});
