import { expect, test } from 'vitest';
import { copies, position } from '../../testing/scenario';

const AIR = 'Air Elemental';
const EARTH = 'Earth Elemental';

test('Kite Flyer brings an Air Elemental', () => {
  expect(position({ me: { hand: ['Kite Flyer'] } }).play('Kite Flyer').me.board).toEqual([
    'Kite Flyer 1/2',
    `${AIR} 1/1`,
  ]);
});

test('Chimney Swift attacks at once', () => {
  expect(
    position({ me: { hand: ['Chimney Swift'] } })
      .play('Chimney Swift')
      .attack('Chimney Swift').them.life,
  ).toBe(18);
});

test('Pennant Bearer arms the others', () => {
  const game = position({ me: { hand: ['Pennant Bearer'], board: [AIR] }, them: { board: [AIR] } }).play(
    'Pennant Bearer',
  );
  expect([game.me.board, game.them.board]).toEqual([[`${AIR} 2/1`, 'Pennant Bearer 1/3'], [`${AIR} 1/1`]]);
});

test('Muster Drummer strengthens each later recruit, and not itself', () => {
  const game = position({ me: { hand: ['Muster Drummer', AIR] } })
    .play('Muster Drummer')
    .play(AIR);
  expect(game.me.board).toEqual(['Muster Drummer 1/2', `${AIR} 2/2`]);
});

test('Paper Hive answers a wound that it survives, such as a friendly Novice Pyromancer gives', () => {
  const game = position({ me: { board: ['Paper Hive 0/2', 'Novice Pyromancer + Haste'] } });
  game.use('Novice Pyromancer', 'Paper Hive').use('Novice Pyromancer', 'Paper Hive');
  expect(game.me.board).toEqual(['Novice Pyromancer 0/1', `${AIR} 1/1`]);
});

test('Hedge Sergeant drills its two neighbours', () => {
  const game = position({ me: { board: [AIR, 'Hedge Sergeant', AIR, AIR] } }).end();
  expect(game.me.board).toEqual([`${AIR} 2/2`, 'Hedge Sergeant 2/3', `${AIR} 2/2`, `${AIR} 1/1`]);
});

test('Queen of Gales summons at once, and each newcomer hurts the opponent', () => {
  const game = position({ me: { hand: ['Queen of Gales', AIR] } })
    .play('Queen of Gales')
    .use('Queen of Gales')
    .play(AIR);
  expect([game.me.board.length, game.them.life]).toEqual([3, 18]);
});

test('Open the Shutters summons as many as the enemy has', () => {
  const game = position({ me: { hand: ['Open the Shutters'] }, them: { board: [EARTH, EARTH] } });
  expect(game.play('Open the Shutters').me.board).toEqual(copies(2, `${AIR} 1/1`));
});

test('Rousing Chorus lifts the whole row', () => {
  const game = position({ me: { hand: ['Rousing Chorus'], board: [AIR, EARTH] } });
  expect(game.play('Rousing Chorus').me.board).toEqual([`${AIR} 2/2`, `${EARTH} 5/5`]);
});

test('Hail of Pebbles hits an enemy once for each thrower', () => {
  const game = position({ me: { hand: ['Hail of Pebbles'], board: copies(3, AIR) }, them: { board: [EARTH] } });
  expect(game.targetsOf('Hail of Pebbles')).toEqual([EARTH]);
  expect(game.play('Hail of Pebbles', EARTH).them.board).toEqual([`${EARTH} 4/1`]);
});

test('Weathervane summons at the end of each turn', () => {
  const game = position({ me: { ritual: 'Weathervane' } }).nextTurn();
  expect(game.me).toMatchObject({ board: [`${AIR} 1/1`], actions: [1], ritual: 'Weathervane 4' });
});

test('Dawn Bell wakes a new minion', () => {
  expect(
    position({ me: { ritual: 'Dawn Bell', hand: [EARTH] } })
      .play(EARTH)
      .attack(EARTH).them.life,
  ).toBe(16);
});

test('Keeper of Doors takes a friend back, for magic and another arrival', () => {
  const game = position({ me: { board: ['Keeper of Doors', 'Kite Flyer'] } }).use('Keeper of Doors', 'Kite Flyer');
  expect(game.me).toMatchObject({ hand: ['Kite Flyer 1/2'], magic: 12 });
});
