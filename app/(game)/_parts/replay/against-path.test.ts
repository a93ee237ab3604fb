import { expect, test } from 'vitest';
import { CURRENT_RULESET, HIDDEN, plainCopies } from '@/engine';
import { deckCode, readDeckCode } from '@/engine/collection';
import { againstPath } from './against-path';

const { cards } = CURRENT_RULESET.archetypes[4];
const pathWith = (list: string[]) => againstPath({ sorcerer: 'grave', cards: plainCopies(list) });

test('offers the whole deck, or a guess that holds what was shown, and nothing for made cards', () => {
  expect(pathWith([...cards])).toBe(`/decks/shared/${deckCode(cards)}?name=Their+deck&against=1`);
  const [, code] = /shared\/(.*)\?.*against=guess$/.exec(
    pathWith(cards.map((card, at) => (at < 8 ? card : HIDDEN.id))),
  );
  expect(code).toBe(deckCode(cards));
  const [, wild] = /shared\/(.*)\?name=A\+guess/.exec(pathWith(['kraken', ...Array(19).fill(HIDDEN.id)]));
  expect(readDeckCode(wild).cards).toContain('kraken');
  expect(readDeckCode(wild).cards).toHaveLength(20);
  expect(pathWith(cards.with(0, 'made-thing'))).toBeNull();
});
