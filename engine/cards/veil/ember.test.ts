import { expect, test } from 'vitest';
import { against, AIR, MAMMOTH, mine, sprungBeside, WALRUS } from '../../testing/snares';

test('Flash Powder burns the attacker and its owner', () => {
  expect(against('Flash Powder', { board: [MAMMOTH] }).attack(MAMMOTH).them).toMatchObject({
    board: ['Glacier Mammoth 6/2'],
    life: 19,
  });
});

test('Hot Threshold burns a newcomer, and draws', () => {
  const { me, them } = against('Hot Threshold', { hand: [WALRUS] }).play(WALRUS);
  expect([them.board, me.hand]).toEqual([['Bull Walrus 5/1'], ['Haste']]);
});

test('Backdraught waits for an attack on its owner', () => {
  const game = against('Backdraught', { board: [WALRUS, MAMMOTH] }, { board: [AIR] });
  expect(game.attack(WALRUS, AIR).me.faceDown).toEqual(['Backdraught']);
  expect(game.attack(MAMMOTH).them.board).toEqual(['Bull Walrus 5/1', 'Glacier Mammoth 6/5']);
});

test('Singed Fingers answers a spell', () => {
  const { me, them } = against('Singed Fingers', { hand: ['Bitter Tonic'], board: [AIR, WALRUS] }).play('Bitter Tonic');
  expect([them.board, me.hand.length]).toEqual([['Bull Walrus 5/2'], 2]);
});

test('Fuse Lighter profits from a snare', () => {
  const { me, them } = sprungBeside('Fuse Lighter');
  expect([me.board, them.life]).toEqual([['Fuse Lighter 4/5'], 18]);
});

test('Lamplighter feeds a ritual', () => {
  expect(mine({ board: ['Lamplighter'], ritual: 'Watch Fire 2' }).nextTurn().me.ritual).toBe('Watch Fire 3');
});

test('Kiln Salamander needs two charges', () => {
  const left = (charges: number) =>
    mine({ hand: ['Kiln Salamander'], ritual: `Watch Fire ${charges}` }, { board: [MAMMOTH] });
  expect(left(2).play('Kiln Salamander', MAMMOTH).them.board).toEqual(['Glacier Mammoth 6/4']);
  expect(left(1).play('Kiln Salamander', MAMMOTH).them.board).toEqual(['Glacier Mammoth 6/8']);
});

test('The Cinder Hen goes out in flames', () => {
  const game = mine({ hand: ['The Cinder Hen'], ritual: 'Watch Fire 1' }, { board: [MAMMOTH, WALRUS] });
  const { me, them } = game.play('The Cinder Hen').attack('The Cinder Hen', MAMMOTH);
  expect([them.board, me.ritual]).toEqual([['Glacier Mammoth 6/1', 'Bull Walrus 5/3'], 'Watch Fire 4']);
});

test('Stoke draws and charges', () => {
  expect(mine({ hand: ['Stoke'], ritual: 'Watch Fire 1' }).play('Stoke').me).toMatchObject({
    hand: ['Haste'],
    ritual: 'Watch Fire 3',
  });
});
