import { expect, test } from 'vitest';
import { copies, midgame } from '../../testing/scenario';

const AIR = 'Air Elemental';
const EARTH = 'Earth Elemental';

test.each(['Shore Crab', 'Ironback Crab', 'Drifting Isle'])('%s is a guard', (guard) => {
  expect(midgame({ me: { board: [AIR] }, them: { board: [guard] } }).refusal((g) => g.attack(AIR))).toMatch(/on guard/);
});

test.each([
  'Bull Walrus',
  'Ironback Crab',
  'Singing Whale',
  'Sea Serpent',
  'Kraken',
  'Leviathan',
  `${EARTH} + Sea Legs`,
])('%s is no target for Banish or Unsummon', (anchored) => {
  const game = midgame({ me: { hand: ['Banish', 'Unsummon'] }, them: { board: [anchored, AIR] } });
  expect([game.targetsOf('Banish'), game.targetsOf('Unsummon')]).toEqual([[AIR], [AIR]]);
});

test('an anchored minion outlasts a sweep, dies of damage, and loses its anchor to Silence', () => {
  const table = () =>
    midgame({
      me: { hand: ['Last Candle Out', 'Hearth Bolt', 'Silence', 'Banish'] },
      them: { board: ['Bull Walrus 4/4', AIR] },
    });
  expect(table().refusal((g) => g.play('Banish', 'Bull Walrus'))).toBe(
    "Bull Walrus is anchored, so Banish can't move it.",
  );
  expect(table().play('Last Candle Out').them.board).toEqual(['Bull Walrus 4/4']);
  expect(table().play('Hearth Bolt', 'Bull Walrus').them.board).toEqual(['Air Elemental 1/1']);
  expect(table().play('Silence', 'Bull Walrus').play('Banish', 'Bull Walrus').them.board).toEqual([
    'Air Elemental 1/1',
  ]);
});

test('Pearl Diver leaves 2 magic behind', () => {
  expect(
    midgame({ me: { board: ['Pearl Diver'] }, them: { board: [EARTH] } }).attack('Pearl Diver', EARTH).me.magic,
  ).toBe(12);
});

test('Harpooner wounds an enemy, and never a friend', () => {
  const game = midgame({ me: { hand: ['Harpooner'], board: [AIR] }, them: { board: [EARTH] } });
  expect(game.targetsOf('Harpooner')).toEqual([EARTH]);
  expect(game.play('Harpooner', EARTH).them.board).toEqual(['Earth Elemental 4/2']);
});

test('Anglerfish strikes at once, and draws as it does', () => {
  const { me, them } = midgame({ me: { hand: ['Anglerfish'], deck: ['Haste'] } })
    .play('Anglerfish')
    .attack('Anglerfish');
  expect([me.hand, them.life]).toEqual([['Haste'], 15]);
});

test('Singing Whale heals', () => {
  expect(midgame({ me: { hand: ['Singing Whale'] } }).play('Singing Whale').me.life).toBe(23);
});

test('Drifting Isle sinks, and leaves its crabs', () => {
  const game = midgame({ me: { hand: ['Banish'] }, them: { board: ['Drifting Isle'] } });
  expect(game.play('Banish', 'Drifting Isle').them.board).toEqual(copies(2, 'Shore Crab 1/3'));
});

test('Old Greyfin strikes at once', () => {
  expect(
    midgame({ me: { hand: ['Old Greyfin'] } })
      .play('Old Greyfin')
      .attack('Old Greyfin').them.life,
  ).toBe(13);
});

test('Sea Serpent swamps the enemy row on its way past', () => {
  const { them } = midgame({ me: { board: ['Sea Serpent'] }, them: { board: [AIR, EARTH] } }).attack('Sea Serpent');
  expect([them.board, them.life]).toEqual([['Earth Elemental 4/3'], 13]);
});

test('Kraken takes a minion down, unless that is anchored', () => {
  const kraken = (victim: string) =>
    midgame({ me: { hand: ['Kraken'] }, them: { board: [victim] } }).play('Kraken', victim);
  expect([kraken(EARTH).them.board, kraken('Bull Walrus').them.board]).toEqual([[], ['Bull Walrus 4/5']]);
});

test('Leviathan washes the enemy row back to the hand, for as long as that has room', () => {
  const game = midgame({
    me: { hand: ['Leviathan'] },
    them: { hand: copies(4, 'Haste'), board: ['Bull Walrus', AIR, EARTH] },
  });
  const { hand, board } = game.play('Leviathan').them;
  expect([hand.at(-1), board]).toEqual(['Air Elemental 1/1', ['Bull Walrus 4/5', 'Earth Elemental 4/4']]);
});

test('Spring Tide adds 2 to the income', () => {
  expect(midgame({ me: { ritual: 'Spring Tide', magic: 0 } }).nextTurn().me).toMatchObject({
    magic: 6,
    ritual: 'Spring Tide 3',
  });
});
