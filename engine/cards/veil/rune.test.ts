import { expect, test } from 'vitest';
import { copies } from '../../testing/scenario';
import { against, AIR, EARTH, MAMMOTH, mine, WALRUS } from '../../testing/snares';

test('Toad Glyph shrinks the blow', () => {
  const { me, them } = against('Toad Glyph', { board: [MAMMOTH] }).attack(MAMMOTH);
  expect([them.board, me.life]).toEqual([['Glacier Mammoth 1/1'], 19]);
});

test('Small Print weighs a newcomer down', () => {
  const { me, them } = against('Small Print', { hand: [WALRUS] }).play(WALRUS);
  expect([them.board, me.magic]).toEqual([['Bull Walrus 2/2'], 11]);
});

test('Warding Circle turns the blow aside', () => {
  expect(against('Warding Circle', { board: [EARTH] }, { board: [AIR] }).attack(EARTH, AIR).me.board).toEqual([
    'Air Elemental 2/2',
  ]);
});

test('Stamp Duty taxes a spell', () => {
  const { me, them } = against('Stamp Duty', { hand: ['Bitter Tonic'] }).play('Bitter Tonic');
  expect([them.magic, me.magic, me.hand.length]).toEqual([7, 12, 2]);
});

test('Millstone can kill', () => {
  const game = mine({ hand: copies(2, 'Millstone') }, { board: [WALRUS] });
  expect(game.play('Millstone', WALRUS).them.board).toEqual(['Bull Walrus 2/2']);
  expect(game.play('Millstone', WALRUS).them.board).toEqual([]);
});

test('Vault Warden is larger with something to guard', () => {
  const after = (faceDown: string[]) => mine({ hand: ['Vault Warden'], faceDown }).play('Vault Warden').me.board;
  expect([after([]), after(['Haste'])]).toEqual([['Vault Warden 3/4'], ['Vault Warden 5/6']]);
});

test('Tax Collector takes from savings, before the income', () => {
  const after = (magic: number) => mine({ board: ['Tax Collector'] }, { magic }).end().them.magic;
  expect([after(0), after(3)]).toEqual([5, 7]);
});

test('Gilt Sphinx brings a Millstone', () => {
  expect(mine({ hand: ['Gilt Sphinx'] }, { board: [WALRUS] }).play('Gilt Sphinx', WALRUS).them.enchantments).toEqual([
    ['Millstone'],
  ]);
});

test('The Locksmith counts face-down cards', () => {
  expect(mine({ board: ['The Locksmith'], faceDown: ['Haste', 'Bear Trap'] }).end().me.board).toEqual([
    'The Locksmith 6/8',
  ]);
});
