import {
  CARD_TYPES,
  CURRENT_RULESET,
  RARITIES,
  type CardDefinition,
  type CardId,
  type CardType,
  type Finish,
  type Rarity,
  SCHOOLS,
  type SetId,
} from '@/engine';
import { type Owned, playableSet } from '@/engine/collection';

export const SCHOOL_FILTERS = [...SCHOOLS, 'neutral'] as const;
export const OWNERSHIPS = ['owned', 'missing', 'spare'] as const;
export const SORTS = ['cost', 'name', 'rarity', 'type', 'attack', 'defence'] as const;
/** The filter for this cost takes in all dearer cards too. */
export const TOP_COST = 6;
export const COSTS = Array.from({ length: TOP_COST + 1 }, (_, cost) => cost);

export interface CardSearch {
  q: string;
  school: (typeof SCHOOL_FILTERS)[number] | null;
  type: CardType | null;
  cost: number | null;
  rarity: Rarity | null;
  set: SetId | null;
  finish: Finish | null;
  own: (typeof OWNERSHIPS)[number] | null;
  sort: (typeof SORTS)[number];
}

interface Holdings {
  owned: Owned;
  finishes: ReadonlyMap<CardId, Finish[]>;
}

function plain(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\p{M}'‘’]/gu, '')
    .toLowerCase();
}

export function matchesText({ name, text, school, type }: CardDefinition, query: string): boolean {
  const printed = plain(`${name} ${text} ${school ?? ''} ${type}`);
  return plain(query)
    .split(/\s+/)
    .every((word) => printed.includes(word));
}

function matchesHoldings({ id }: CardDefinition, { own, finish }: CardSearch, { owned, finishes }: Holdings): boolean {
  const count = owned.get(id) ?? 0;
  if (finish)
    return (
      (finishes.get(id)?.includes(finish) ?? false) === (own !== 'missing') &&
      (own !== 'spare' || count > playableSet(id))
    );
  return own === null || { owned: count > 0, missing: count < playableSet(id), spare: count > playableSet(id) }[own];
}

const RANKS: Record<CardSearch['sort'], (card: CardDefinition) => number> = {
  cost: ({ cost }) => cost,
  name: () => 0,
  rarity: ({ rarity }) => -RARITIES.indexOf(rarity),
  type: ({ type }) => CARD_TYPES.indexOf(type),
  attack: (card) => (card.type === 'minion' ? -card.attack : 1),
  defence: (card) => (card.type === 'minion' ? -card.defence : 1),
};

export function byRank(sort: CardSearch['sort']): (a: CardDefinition, b: CardDefinition) => number {
  return (a, b) => RANKS[sort](a) - RANKS[sort](b) || a.name.localeCompare(b.name, 'en');
}

/** Without holdings, as for a guest, a finish only changes how the cards are drawn. */
export function searchCards(search: CardSearch, holdings?: Holdings): CardDefinition[] {
  const { q, school, type, cost, rarity, set, sort } = search;
  return CURRENT_RULESET.cards
    .filter(
      (card) =>
        (school === null || (card.school ?? 'neutral') === school) &&
        (type === null || card.type === type) &&
        (cost === null || Math.min(card.cost, TOP_COST) === cost) &&
        (rarity === null || card.rarity === rarity) &&
        (set === null || card.set === set) &&
        matchesText(card, q) &&
        (!holdings || matchesHoldings(card, search, holdings)),
    )
    .sort(byRank(sort));
}
