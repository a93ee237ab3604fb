import { parseAsNumberLiteral, parseAsString, parseAsStringLiteral } from 'nuqs';
import { useAddress } from '@/app/_kit/ui/use-address';
import { CARD_TYPES, CURRENT_RULESET, FINISHES, RARITIES } from '@/engine';
import { COSTS, OWNERSHIPS, type CardSearch, SCHOOL_FILTERS, SORTS } from './card-search';

const PARSERS = {
  q: parseAsString.withDefault(''),
  school: parseAsStringLiteral(SCHOOL_FILTERS),
  type: parseAsStringLiteral(CARD_TYPES),
  cost: parseAsNumberLiteral(COSTS),
  rarity: parseAsStringLiteral(RARITIES),
  set: parseAsStringLiteral(CURRENT_RULESET.sets.map(({ id }) => id)),
  finish: parseAsStringLiteral(FINISHES),
  own: parseAsStringLiteral(OWNERSHIPS),
  sort: parseAsStringLiteral(SORTS).withDefault('cost'),
};

/** The card search, which lives in the address. Changing it to null clears it. */
export function useSearch(): [CardSearch, (change: Partial<CardSearch> | null) => void] {
  return useAddress(PARSERS);
}
