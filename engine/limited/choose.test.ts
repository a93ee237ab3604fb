import { expect, test } from 'vitest';
import { deal, onlineOptions, plainCopies, RULESET_1, seededRandom, shuffled } from '..';
import { playGame } from '../bot';
import { sensibleDeck, sensiblePick, unused } from './choose';

const poolOf = (seed: number) =>
  shuffled(RULESET_1.cards, seededRandom(seed))
    .slice(0, 40)
    .map(({ id }) => id);

test('a pick minds what the deck has enough of', () => {
  const pack = ['banish', 'earth-elemental'];
  expect(sensiblePick(RULESET_1, pack, Array(12).fill('unsummon'))).toBe(1);
  expect(sensiblePick(RULESET_1, pack, Array(20).fill('air-elemental'))).toBe(0);
});

test('a deck is whole, comes from the pool, and keeps what was chosen', () => {
  const pool = poolOf(1);
  const deck = sensibleDeck(RULESET_1, pool, pool.slice(0, 5));
  expect(deck).toHaveLength(RULESET_1.deckSize);
  expect(deck.slice(0, 5)).toEqual(pool.slice(0, 5));
  expect(unused(deck, pool)).toEqual([]);
  expect(sensibleDeck(RULESET_1, pool.slice(0, 3))).toHaveLength(3);
});

test('a sensible deck beats a random one from the same pool', () => {
  const bot = { level: 'greedy' } as const;
  const wins = Array.from({ length: 60 }, (_, seed) => {
    const pool = poolOf(seed);
    const [chosen, random] = [sensibleDeck(RULESET_1, pool), pool.slice(0, RULESET_1.deckSize)];
    const decks = seed % 2 ? ([random, chosen] as const) : ([chosen, random] as const);
    const setup = deal(
      RULESET_1,
      [plainCopies(decks[0]), plainCopies(decks[1])],
      onlineOptions(RULESET_1),
      seededRandom(seed),
    );
    return playGame(setup, [bot, bot], seed).result.winner === seed % 2;
  });
  expect(wins.filter(Boolean).length).toBeGreaterThan(36);
});
