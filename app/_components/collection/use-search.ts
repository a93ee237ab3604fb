import { parseAsNumberLiteral, parseAsString, parseAsStringLiteral, useQueryStates } from 'nuqs';
import { CURRENT_RULESET, FINISHES, RARITIES } from '@/engine';
import { COSTS, OWNERSHIPS, type Search, SORTS, TYPES } from './card-search';

const PARSERS = {
  q: parseAsString.withDefault(''),
  type: parseAsStringLiteral(TYPES),
  cost: parseAsNumberLiteral(COSTS),
  rarity: parseAsStringLiteral(RARITIES),
  set: parseAsStringLiteral(CURRENT_RULESET.sets.map(({ id }) => id)),
  finish: parseAsStringLiteral(FINISHES),
  own: parseAsStringLiteral(OWNERSHIPS),
  sort: parseAsStringLiteral(SORTS).withDefault('cost'),
};

/** The card search, which lives in the address. Changing it to null clears it. */
export function useSearch(): [Search, (change: Partial<Search> | null) => void] {
  const [search, setSearch] = useQueryStates(PARSERS);
  return [search, (change) => void setSearch(change)];
}
