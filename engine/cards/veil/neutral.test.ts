import { expect, test } from 'vitest';
import { against, AIR, MAMMOTH, mine } from '../../testing/snares';

test('Bear Trap wounds an attacker, who strikes if it lives', () => {
  const { me, them } = against('Bear Trap', { board: [MAMMOTH] }).attack(MAMMOTH);
  expect([them.board, me.life]).toEqual([['Glacier Mammoth 6/3'], 14]);
});

test('Alarm Bell brings a guard and two cards', () => {
  expect(against('Alarm Bell', { board: [AIR] }).attack(AIR).me).toMatchObject({
    board: ['Shore Crab 1/3'],
    hand: ['Haste', 'Haste'],
  });
});

test('Gamekeeper draws with a card face down', () => {
  const after = (faceDown: string[]) => mine({ hand: ['Gamekeeper'], faceDown }).play('Gamekeeper').me.hand;
  expect([after([]), after(['Bear Trap'])]).toEqual([[], ['Haste']]);
});

test('Stalking Horse can try for a snare at once', () => {
  const game = mine({ hand: ['Stalking Horse'] }, { board: [AIR], faceDown: ['Bear Trap'] }).play('Stalking Horse');
  expect(game.attack('Stalking Horse', AIR).them.faceDown).toEqual([]);
});

test('Toll Troll takes the magic that a snare needs', () => {
  expect(
    mine({ hand: ['Toll Troll'] }, { magic: 2, faceDown: ['Hot Threshold'] }).play('Toll Troll').them,
  ).toMatchObject({ magic: 0, faceDown: ['Hot Threshold'] });
});

test('Hedge Knight walks through a trap', () => {
  const game = mine({ hand: ['Hedge Knight'] }, { faceDown: ['Bear Trap'] })
    .play('Hedge Knight')
    .nextTurn();
  expect(game.attack('Hedge Knight').me.board).toEqual(['Hedge Knight 5/4']);
});
