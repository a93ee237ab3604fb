import { CURRENT_RULESET, type CardId } from '@/engine';
import type { DeckCheck } from '@/engine/collection';
import { countCards } from '@/engine/decks';
import { byRank } from '../../_parts/card-search';

export interface DeckListRow {
  card: CardId;
  count: number;
  missing: number;
}

/** A deck's different cards by cost, with how many of each the player lacks. */
export function deckRows(cards: readonly CardId[], check: DeckCheck | undefined): DeckListRow[] {
  const order = byRank('cost');
  return countCards(cards)
    .sort((a, b) => order(CURRENT_RULESET.card(a.card), CURRENT_RULESET.card(b.card)))
    .map((row) => ({ ...row, missing: check?.missing.find((lack) => lack.card === row.card)?.count ?? 0 }));
}
