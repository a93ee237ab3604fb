import { expect, test } from 'vitest';
import { CURRENT_RULESET } from '@/engine';
import { recipesOf } from '@/engine/bot/decks';
import { GUIDES } from './guides';

test.for(recipesOf(CURRENT_RULESET))('the guide to $name keeps only cards that it holds', ({ id, cards }) => {
  expect(cards.map((card) => CURRENT_RULESET.card(card).name)).toEqual(expect.arrayContaining(GUIDES[id].keep));
});
