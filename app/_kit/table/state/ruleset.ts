import { createContext, use } from 'react';
import type { Ruleset } from '@/engine';

/** Separate from the table's state, so that a memoised card face is not drawn again at each move. */
export const RulesetContext = createContext<Ruleset | null>(null);

/** The rules, and the cards as they were printed, of the game on the table. */
export function useRuleset(): Ruleset {
  const ruleset = use(RulesetContext);
  if (!ruleset) throw new Error('This component belongs inside the table.');
  return ruleset;
}
