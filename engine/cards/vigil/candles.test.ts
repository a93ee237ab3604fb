import { expect, test } from 'vitest';
import { position } from '../../testing/scenario';

const AIR = 'Air Elemental';
const EARTH = 'Earth Elemental';

test('Candle Keeper adds charges, and may be played without a ritual', () => {
  const game = position({ me: { hand: ['Candle Keeper', 'Dark Ritual', 'Candle Keeper'] } });
  expect(game.play('Candle Keeper').play('Dark Ritual').play('Candle Keeper').me.ritual).toBe('Dark Ritual 7');
});

test.each([
  [2, '2/4'],
  [3, '4/5'],
])('Wax Sentinel beside %i charges is %s', (charges, numbers) => {
  const game = position({ me: { hand: ['Wax Sentinel'], ritual: `Dark Ritual ${charges}` } });
  expect(game.play('Wax Sentinel').me.board).toEqual([`Wax Sentinel ${numbers}`]);
});

test('Circle Breaker destroys an enemy ritual', () => {
  const game = position({
    me: { hand: ['Circle Breaker'], ritual: 'Aura of Power' },
    them: { ritual: 'Dark Ritual', board: [AIR] },
  });
  expect(game.targetsOf('Circle Breaker')).toEqual(['Dark Ritual']);
  expect(game.play('Circle Breaker', 'Dark Ritual').them.ritual).toBeNull();
});

test('Wick Trimmer turns charges into damage while they last', () => {
  const game = position({ me: { board: ['Wick Trimmer + Haste'], ritual: 'Dark Ritual 1' }, them: { board: [EARTH] } });
  expect(game.use('Wick Trimmer', EARTH).them.board).toEqual([`${EARTH} 4/2`]);
  expect(game.refusal((g) => g.use('Wick Trimmer', EARTH))).toBe('Your ritual has too few charges for Wick Trimmer.');
});

test('Tallow Hulk grows with the charges, which Recharge heaps up', () => {
  const game = position({ me: { hand: ['Recharge', 'Tallow Hulk'], ritual: 'Dark Ritual' } });
  expect(game.play('Recharge').play('Tallow Hulk').me.board).toEqual(['Tallow Hulk 8/9']);
});

test('Spill the Wax counts charges without spending them', () => {
  const game = position({ me: { hand: ['Spill the Wax'], ritual: 'Dark Ritual 3' }, them: { board: [EARTH] } }).play(
    'Spill the Wax',
    EARTH,
  );
  expect([game.them.board, game.me.ritual]).toEqual([[`${EARTH} 4/1`], 'Dark Ritual 3']);
});

test('Ring of Cinders can win the game as the turn ends', () => {
  const game = position({ me: { ritual: 'Ring of Cinders' }, them: { life: 2 } }).end();
  expect(game.state).toMatchObject({ turn: 1, result: { winner: 0 } });
});

test("Pilgrim's Spring heals past 20", () => {
  expect(position({ me: { ritual: "Pilgrim's Spring" } }).nextTurn().me.life).toBe(22);
});

test('Watch Fire burns enemies as they enter', () => {
  const game = position({ me: { hand: [EARTH] }, them: { ritual: 'Watch Fire' } });
  expect(game.play(EARTH).me.board).toEqual([`${EARTH} 4/2`]);
});

test('Rite of the Eldest blesses the leftmost minion', () => {
  expect(position({ me: { ritual: 'Rite of the Eldest', board: [AIR, AIR] } }).end().me.board).toEqual([
    `${AIR} 2/2`,
    `${AIR} 1/1`,
  ]);
});

test('The Mountain Wakes once, and again after a Recharge', () => {
  const game = position({ me: { ritual: 'The Mountain Wakes', hand: ['Recharge'] } })
    .nextTurn()
    .nextTurn();
  expect(game.me.board).toEqual([`${EARTH} 4/4`]);
  expect(game.play('Recharge').end().me.board).toHaveLength(2);
});
