import { expect, test } from 'vitest';
import { copies } from '../../testing/scenario';
import { against, AIR, EARTH, MAMMOTH, mine, sprungBeside, WALRUS } from '../../testing/snares';

test('Rip Current wears the attacker down before the blow', () => {
  const { me, them } = against('Rip Current', { board: [MAMMOTH] }).attack(MAMMOTH);
  expect([them.board, me.life]).toEqual([['Glacier Mammoth 2/5'], 18]);
});

test('Hidden Reef holes the attacker, and brings crabs', () => {
  const { me, them } = against('Hidden Reef', { board: [WALRUS] }).attack(WALRUS);
  expect([them.board, me.board]).toEqual([['Bull Walrus 5/2'], copies(2, 'Shore Crab 1/3')]);
});

test('Sea Mist dulls the whole row', () => {
  expect(against('Sea Mist', { board: [WALRUS, EARTH] }).attack(WALRUS).them.board).toEqual([
    'Bull Walrus 3/4',
    'Earth Elemental 2/3',
  ]);
});

test('Flood Tide waits to be outnumbered', () => {
  const after = (board: string[]) => against('Flood Tide', { board: [WALRUS] }, { board }).end().them.board;
  expect([after([AIR]), after([])]).toEqual([['Bull Walrus 5/5'], ['Bull Walrus 5/1']]);
});

test('Moray grows with a snare', () => {
  expect(sprungBeside('Moray').me.board).toEqual(['Moray 5/8']);
});

test('Tide Reader takes the edge off', () => {
  expect(mine({ hand: ['Tide Reader'] }, { board: [EARTH] }).play('Tide Reader', EARTH).them.board).toEqual([
    'Earth Elemental 2/4',
  ]);
});

test('Old Barnacle blunts whatever strikes it', () => {
  const { me, them } = mine({ board: [WALRUS] }, { board: ['Old Barnacle'] }).attack(WALRUS, 'Old Barnacle');
  expect([me.board, them.board]).toEqual([['Bull Walrus 4/1'], ['Old Barnacle 4/4']]);
});
