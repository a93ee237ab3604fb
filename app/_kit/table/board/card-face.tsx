import { memo, type ReactNode } from 'react';
import type { CardView, RitualView } from '@/engine';
import { Card } from '../../card/card';
import { useRuleset } from '../state/ruleset';

/** A card of this game, with the numbers that it has now. */
export const CardFace = memo(function CardFace({ of }: { of: CardView | RitualView }): ReactNode {
  const { card } = useRuleset();
  const numbers = 'charges' in of ? { charges: of.charges } : { attack: of.attack, defence: of.defence };
  return <Card card={card(of.card)} finish={of.finish} {...numbers} />;
});
