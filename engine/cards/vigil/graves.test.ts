import { expect, test } from 'vitest';
import { copies, position } from '../../testing/scenario';

const AIR = 'Air Elemental';
const EARTH = 'Earth Elemental';

const banished = (minion: string) =>
  position({ me: { hand: ['Banish'], board: [minion], deck: ['Haste'] }, them: { board: [AIR, EARTH] } }).play(
    'Banish',
    minion,
  );

test('Grave Moth leaves a card and magic behind', () => {
  expect(banished('Grave Moth').me).toMatchObject({ hand: ['Haste'], magic: 9 });
});

test('Spiteful Bones hurts the opponent as it dies, even to a friendly Standstill', () => {
  expect(position({ me: { hand: ['Spiteful Bones'], ritual: 'Standstill' } }).play('Spiteful Bones').them.life).toBe(
    19,
  );
});

test('Barrow Hound leaves an Air Elemental', () => {
  expect(banished('Barrow Hound').me.board).toEqual([`${AIR} 1/1`]);
});

test('Old Sexton digs up the top minion, fit to be played', () => {
  const game = position({ me: { hand: ['Old Sexton'], graveyard: [`${EARTH} 5/-3`, AIR] } }).play('Old Sexton');
  expect(game.me).toMatchObject({ hand: [`${EARTH} 5/2`], graveyard: [`${AIR} 1/1`] });
});

test("Gallows Crow feeds on friends' deaths only", () => {
  const game = position({ me: { board: ['Gallows Crow', AIR] }, them: { board: [AIR] } }).attack(AIR, AIR);
  expect(game.me.board).toEqual(['Gallows Crow 2/3']);
});

test.each([
  [1, '2/3'],
  [2, '4/5'],
])('Lychgate Warden over %i graves is %s', (graves, numbers) => {
  const game = position({ me: { hand: ['Lychgate Warden'], graveyard: copies(graves, AIR) } });
  expect(game.play('Lychgate Warden').me.board).toEqual([`Lychgate Warden ${numbers}`]);
});

test('Marrow Eater grows by the attack of the top of the graveyard', () => {
  const game = position({ me: { hand: ['Marrow Eater'], graveyard: [`${EARTH} 4/0`, AIR] } });
  expect(game.play('Marrow Eater').me.board).toEqual(['Marrow Eater 4/6']);
});

test('Fever Wagon infects one enemy as it arrives, and all as it dies', () => {
  const game = position({ me: { hand: ['Fever Wagon'] }, them: { board: [EARTH, AIR] } });
  expect(game.play('Fever Wagon', AIR).them.board).toEqual([`${EARTH} 4/4`]);
  expect(banished('Fever Wagon').them.board).toEqual([`${EARTH} 4/3`]);
});

test('The Last Ferryman raises one minion each turn', () => {
  const game = position({ me: { board: ['The Last Ferryman'], graveyard: [EARTH, AIR] } }).end();
  expect(game.me).toMatchObject({ board: ['The Last Ferryman 2/3', `${EARTH} 4/1`], graveyard: [`${AIR} 1/1`] });
});

test('Funeral Expenses turns a friend into magic and a card', () => {
  const game = position({
    me: { hand: ['Funeral Expenses'], board: [AIR], deck: ['Haste'] },
    them: { board: [EARTH] },
  });
  expect(game.targetsOf('Funeral Expenses')).toEqual([AIR]);
  expect(game.play('Funeral Expenses', AIR).me).toMatchObject({ board: [], magic: 12, hand: ['Haste'] });
});

test('Second Wake raises a minion in good health', () => {
  expect(position({ me: { hand: ['Second Wake'], graveyard: [`${AIR} 1/-3`] } }).play('Second Wake').me.board).toEqual([
    `${AIR} 1/5`,
  ]);
});

test('Marsh Light burns a grave to hurt an enemy, and needs one', () => {
  const game = position({ me: { hand: copies(2, 'Marsh Light'), graveyard: [AIR] }, them: { board: [EARTH] } });
  expect(game.play('Marsh Light', EARTH).them.board).toEqual([`${EARTH} 4/2`]);
  expect(game.refusal((g) => g.play('Marsh Light', EARTH))).toBe('Your graveyard is empty.');
});

test('Mourning Veil avenges friends only', () => {
  const game = position({ me: { ritual: 'Mourning Veil', board: [AIR] }, them: { board: [AIR] } });
  expect(game.attack(AIR, AIR).them.life).toBe(18);
});
