import { describe, expect, test } from 'vitest';
import { RULESETS } from '.';

describe.each(RULESETS)('in version $version', ({ starters, archetypes, card, copyLimit, deckSize }) => {
  test.each([...starters, ...archetypes])('$name is a deck for the public queues', ({ cards }) => {
    const tooMany = cards.filter((id) => cards.filter((each) => each === id).length > copyLimit[card(id).rarity]);
    expect([cards.length, tooMany]).toEqual([deckSize, []]);
  });
});
