import { expect, test } from 'vitest';
import { copies, position } from '../../testing/scenario';

const AIR = 'Air Elemental';
const EARTH = 'Earth Elemental';

const casting = (spell: string, target?: string) =>
  position({ me: { hand: [spell], deck: copies(3, 'Haste') }, them: { board: [EARTH, AIR] } }).play(spell, target);

/** Casts one harmless spell beside a minion. */
const beside = (minion: string) =>
  position({
    me: { hand: ['Recharge'], ritual: 'Dark Ritual', board: [minion], deck: ['Haste'] },
    them: { board: [EARTH] },
  }).play('Recharge');

test('Library Owl grows after a spell, too late to be saved from it', () => {
  expect(beside('Library Owl').me.board).toEqual(['Library Owl 2/2']);
  expect(position({ me: { board: ['Library Owl'], hand: ['Blizzard'] } }).play('Blizzard').me.board).toEqual([]);
});

test('Spark Juggler hurts the opponent after a spell', () => {
  expect(beside('Spark Juggler').them.life).toBe(19);
});

test("Spell Assessor taxes only the opponent's spells", () => {
  const game = position({
    me: { hand: ['Cinder Dart'], board: ['Spell Assessor'] },
    them: { board: ['Spell Assessor'] },
  }).play('Cinder Dart', 'Spell Assessor');
  expect([game.me.magic, game.them.magic]).toEqual([10, 11]);
});

test('The Sleepless Archivist adds damage and a card to each spell', () => {
  const game = beside('The Sleepless Archivist');
  expect([game.them.board, game.me.hand]).toEqual([[`${EARTH} 4/3`], ['Haste']]);
});

test("Saint of Scars turns a Novice Pyromancer's burns into attack", () => {
  const game = position({ me: { board: [EARTH, 'Saint of Scars', 'Novice Pyromancer'] } });
  expect(game.use('Novice Pyromancer', EARTH).me.board[0]).toBe(`${EARTH} 6/3`);
});

test('Cinder Dart deals 1 damage', () => {
  expect(casting('Cinder Dart', EARTH).them.board[0]).toBe(`${EARTH} 4/3`);
});

test('Hearth Bolt deals 3 damage', () => {
  expect(casting('Hearth Bolt', EARTH).them.board[0]).toBe(`${EARTH} 4/1`);
});

test('Hoarfrost Bite withers, through a ward and never below 0 attack', () => {
  expect(casting('Hoarfrost Bite', AIR).them.graveyard).toEqual([`${AIR} 0/-1`]);
  const game = position({ me: { hand: ['Hoarfrost Bite'] }, them: { board: ['Vault Tortoise 0/4'] } });
  expect(game.play('Hoarfrost Bite', 'Vault Tortoise').them).toMatchObject({
    board: ['Vault Tortoise 0/2'],
    wards: [true],
  });
});

test('Late Study draws two cards, for a player who has saved', () => {
  const short = position({ me: { magic: 2, hand: ['Late Study'], deck: ['Haste'] } });
  expect(short.play('Late Study').me.hand).toEqual([]);
  expect(casting('Late Study').me.hand).toEqual(['Haste', 'Haste']);
});

test('Bitter Tonic heals and draws', () => {
  expect(casting('Bitter Tonic').me).toMatchObject({ life: 23, hand: ['Haste'] });
});

test('Pocket Oubliette takes only a minion whose attack is small now', () => {
  const game = position({
    me: { hand: ['Pocket Oubliette'] },
    them: { board: [`${AIR} + Giant Strength`, `${EARTH} + Toadskin`] },
  });
  expect(game.targetsOf('Pocket Oubliette')).toEqual([EARTH]);
  expect(game.play('Pocket Oubliette', EARTH).them.graveyard).toEqual([`${EARTH} 4/4`]);
});

test.each([
  [4, 0],
  [3, null],
])('Falling Sky, with lives of %i and 3, makes the winner %s', (life, winner) => {
  const game = position({ me: { life, hand: ['Falling Sky'] }, them: { life: 3 } });
  expect(game.play('Falling Sky').state.result).toEqual({ winner, reason: 'life' });
});

test('Last Candle Out destroys every minion, but not those that their deaths bring', () => {
  const game = position({ me: { hand: ['Last Candle Out'], board: ['Barrow Hound'] }, them: { board: [EARTH] } }).play(
    'Last Candle Out',
  );
  expect([game.me.board, game.them.board]).toEqual([[`${AIR} 1/1`], []]);
});

test('Echoing Vault pays for a spell', () => {
  const game = position({ me: { ritual: 'Echoing Vault', hand: ['Recharge'] } });
  expect(game.play('Recharge').me).toMatchObject({ magic: 10, ritual: 'Echoing Vault 6' });
});
