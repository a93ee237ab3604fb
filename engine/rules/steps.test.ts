import { expect, test } from 'vitest';
import { copies, position } from '../testing/scenario';
import { viewFor } from '../views/visibility';

const AIR = 'Air Elemental';
const FIRE = 'Fire Elemental';
const EARTH = 'Earth Elemental';

/** Puts one minion through a list of cards and `1 damage`s. */
function after(minion: string, ...steps: string[]) {
  const hand = steps.filter((step) => step !== '1 damage');
  const game = position({ me: { hand, board: [minion, 'Novice Pyromancer + Haste'] } });
  for (const step of steps) {
    if (step === '1 damage') game.use('Novice Pyromancer', minion);
    else game.play(step, minion);
  }
  return game;
}

test.each([
  [FIRE, ['Giant Strength', 'Enrage'], '8/8'],
  [FIRE, ['Enrage', 'Giant Strength'], '6/6'],
  [EARTH, ['1 damage', 'Enrage'], '8/6'],
  [EARTH, ['Enrage', '1 damage'], '8/7'],
  [EARTH, ['Enrage', '1 damage', 'Disenchant'], '4/3'],
  [AIR, ['Giant Strength', '1 damage', '1 damage'], '3/1'],
])('%s after %j is %s', (minion, steps, numbers) => {
  expect(after(minion, ...steps).me.board[0]).toBe(`${minion} ${numbers}`);
});

test('a minion that only its enchantment kept alive dies with it', () => {
  expect(after(AIR, 'Giant Strength', '1 damage', '1 damage', 'Disenchant').me.graveyard).toEqual([`${AIR} 1/-1`]);
});

test('a minion that leaves play loses its enchantments and keeps its damage', () => {
  const game = after(EARTH, 'Giant Strength', '1 damage', '1 damage', 'Unsummon');
  expect(game.me.hand).toEqual([`${EARTH} 4/2`]);
  expect(game.play(EARTH).me.board[1]).toBe(`${EARTH} 4/2`);
});

test('a gain after Enrage adds exactly one', () => {
  expect(position({ me: { board: ['Potion Seller + Enrage'] } }).end().me.board).toEqual(['Potion Seller 2/7']);
});

test('numbers are capped at 9,999 after every step', () => {
  const giant = [EARTH, ...copies(12, 'Enrage')].join(' + ');
  const game = position({ me: { board: [giant], hand: ['Blizzard'] } });
  expect(game.play('Blizzard').me.board).toEqual([`${EARTH} 9999/9997`]);
});

test('the view tells how the numbers came about', () => {
  const [minion] = viewFor(after(EARTH, '1 damage', 'Enrage').state, 'spectator').players[0].minions;
  expect(minion).toMatchObject({
    base: { attack: 4, defence: 4 },
    steps: [
      { kind: 'damage', source: 'novice-pyromancer', defenceChange: -1, attack: 4, defence: 3 },
      { kind: 'enchantment', source: 'enrage', attack: 8, defence: 6 },
    ],
  });
});
