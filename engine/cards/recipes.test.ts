import { expect, test } from 'vitest';
import { ARCHETYPES, STARTER_DECKS } from './recipes';
import { card } from './registry';

test.each([...STARTER_DECKS, ...ARCHETYPES])('$name is a deck for the public queues', ({ cards }) => {
  const tooMany = cards.filter(
    (id) => cards.filter((each) => each === id).length > (card(id).rarity === 'legendary' ? 1 : 2),
  );
  expect([cards.length, tooMany]).toEqual([20, []]);
});
