import { expect, test } from 'vitest';
import { copies, midgame } from '../../testing/scenario';

const AIR = 'Air Elemental';
const EARTH = 'Earth Elemental';

const lives = ({ me, them }: ReturnType<typeof midgame>) => [me.life, them.life];

test.each([
  ['Drowned Sailor', 18, 20],
  ['Wreck Colossus', 16, 20],
  ['Salt Bargain', 18, 20],
  ['Red Tide', 25, 15],
])('playing %s leaves the lives at %i and %i', (name, ...after) => {
  expect(lives(midgame({ me: { hand: [name] } }).play(name))).toEqual(after);
});

test('a bargain can be fatal, even in the truce', () => {
  const game = midgame({ me: { hand: ['Salt Bargain'], life: 2, deck: ['Haste'] }, turn: 1 }).play('Salt Bargain');
  expect([game.state.result, game.me.hand]).toEqual([{ winner: 1, reason: 'life' }, []]);
});

test('Salt Bargain draws two', () => {
  expect(
    midgame({ me: { hand: ['Salt Bargain'], deck: copies(3, 'Haste') } }).play('Salt Bargain').me.hand,
  ).toHaveLength(2);
});

test('Lamprey feeds on the opponent, whatever it attacks', () => {
  expect(lives(midgame({ me: { board: ['Lamprey'] }, them: { board: [AIR] } }).attack('Lamprey', AIR))).toEqual([
    22, 19,
  ]);
});

test('Sea Hag sells a card for a life', () => {
  expect(midgame({ me: { board: ['Sea Hag'], deck: ['Haste'] } }).end().me).toMatchObject({
    life: 19,
    hand: ['Haste'],
  });
});

test.each([{ board: ['Siren'] }, { ritual: 'The Sunken Bell' }])('%j drains 2 as each of your turns ends', (me) => {
  expect(lives(midgame({ me }).nextTurn())).toEqual([22, 18]);
});

test('Pale Bosun guards, and drains with his last breath', () => {
  const game = midgame({ me: { hand: ['Banish'], board: [AIR] }, them: { board: ['Pale Bosun'] } });
  expect(game.refusal((g) => g.attack(AIR))).toMatch(/on guard/);
  expect(lives(game.play('Banish', 'Pale Bosun'))).toEqual([17, 23]);
});

test('The Drowned King recruits those whom he drowns', () => {
  const { me, them } = midgame({ me: { hand: ['The Drowned King'] }, them: { board: [AIR, EARTH] } }).play(
    'The Drowned King',
  );
  expect([me.board, them.board]).toEqual([['The Drowned King 7/8', 'Deckhand 2/3'], ['Earth Elemental 4/2']]);
});

test('Drag Under takes an enemy, at a price', () => {
  const game = midgame({ me: { hand: ['Drag Under'] }, them: { board: [EARTH] } }).play('Drag Under', EARTH);
  expect([game.them.board, game.me.life]).toEqual([[], 18]);
});

test('Albatross costs the owner of its minion', () => {
  const game = midgame({ me: { hand: ['Albatross'] }, them: { board: [EARTH] } })
    .play('Albatross', EARTH)
    .nextTurn();
  expect([game.them.board, lives(game)]).toEqual([['Earth Elemental 2/4'], [20, 18]]);
});
