'use client';

import { createContext, use } from 'react';
import { CURRENT_RULESET, type Ruleset } from '@/engine';

/** The cards that a list of ids is drawn from: the collection's, unless a tournament has a player's set too. */
export const CatalogueContext = createContext<Ruleset>(CURRENT_RULESET);

export function useCatalogue(): Ruleset {
  return use(CatalogueContext);
}
