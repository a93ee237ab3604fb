import { CURRENT_RULESET, RULESET_1, RULESETS } from '..';
import { expect, test } from 'vitest';
import type { CardDefinition } from '../cards/definition';

test.each(["miser's ledger", 'MISER’S  LEDGER', ' Misérs-Ledger ', 'misers-ledger'])('"%s" names a card', (name) => {
  expect(CURRENT_RULESET.findCard(name)).toBe(CURRENT_RULESET.card('misers-ledger'));
});

test.each(['', 'Hidden', 'constructor', 'Air'])('"%s" names none', (name) => {
  expect(CURRENT_RULESET.findCard(name)).toBeUndefined();
});

test('every card has an id of its own, a flavour, and a name that fits the terminal', () => {
  expect(new Set(CURRENT_RULESET.cards.map(({ id }) => id)).size).toBe(CURRENT_RULESET.cards.length);
  expect(CURRENT_RULESET.cards.filter(({ name, flavour }) => !/^[ -~]{1,23}$/.test(name) || !flavour)).toEqual([]);
});

test('rules text is made from what the card does', () => {
  expect(
    ['bone-golem', 'master-summoner', 'enrage', 'clay-pupil', 'heirloom-locket'].map((id) => RULESET_1.card(id).text),
  ).toEqual([
    'When any minion leaves play, give this minion +1/+1.',
    '2 magic: Summon 3 Air Elementals.',
    'Doubles attack and defence.',
    'When this minion is enchanted, give it +1/+1.',
    'Gives +0/+1. Grants: Last breath: Draw 2 cards.',
  ]);
});

/** A card's wording without its numbers, and those numbers, turned so that more is better. */
function measured(definition: CardDefinition) {
  const sizes = [...definition.text.matchAll(/\d+/g)].map(Number);
  const body = definition.type === 'minion' ? [definition.attack, definition.defence] : [];
  const uses = definition.type === 'ritual' ? [definition.charges / definition.activationCost] : [];
  return {
    name: definition.name,
    type: definition.type,
    wording: definition.text.replace(/\d+/g, 'N'),
    merits: [-definition.cost, ...body, ...uses, ...sizes],
  };
}

test.each(RULESETS)(
  'in version $version, no card is another with numbers as good or better, or a plain minion with text added',
  ({ cards }) => {
    const all = cards.map(measured);
    const outclassed = all.flatMap((worse) =>
      all
        .filter(
          (better) => better !== worse && better.type === worse.type && [better.wording, ''].includes(worse.wording),
        )
        .filter((better) => worse.merits.every((merit, at) => better.merits[at]! >= merit))
        .map((better) => `${better.name} outclasses ${worse.name}`),
    );
    expect(outclassed).toEqual([]);
  },
);
