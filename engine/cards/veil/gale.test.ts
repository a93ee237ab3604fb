import { expect, test } from 'vitest';
import { copies } from '../../testing/scenario';
import { against, AIR, EARTH, mine, sprungBeside } from '../../testing/snares';

test('Sudden Gust sends the attacker home', () => {
  const { me, them } = against('Sudden Gust', { board: [EARTH] }).attack(EARTH);
  expect([them.hand, me.life, me.hand]).toEqual([['Earth Elemental 4/4'], 20, ['Haste']]);
});

test('Wrong Door swaps a newcomer for a Deckhand', () => {
  const { me, them } = against('Wrong Door', { hand: [EARTH] }).play(EARTH);
  expect([them.board, them.hand, me.board]).toEqual([[], ['Earth Elemental 4/4'], ['Deckhand 2/3']]);
});

test('Rookery raises a flock, and the blow still lands', () => {
  expect(against('Rookery', { board: [EARTH] }).attack(EARTH).me).toMatchObject({
    board: copies(2, 'Air Elemental 2/2'),
    life: 16,
  });
});

test('Hue and Cry follows a death', () => {
  expect(against('Hue and Cry', { board: [EARTH] }, { board: [AIR] }).attack(EARTH, AIR).me.board).toEqual(
    copies(2, 'Deckhand 2/3'),
  );
});

test('Lookout rouses the row', () => {
  expect(sprungBeside('Lookout').me.board).toEqual(['Lookout 3/3']);
});

test('Cutpurse moves one magic across', () => {
  const { me, them } = mine({ hand: ['Cutpurse'] }).play('Cutpurse');
  expect([me.magic, them.magic]).toEqual([9, 9]);
});

test('Cloud Shepherd gathers a cloud each turn', () => {
  expect(mine({ board: ['Cloud Shepherd'] }).end().me.board).toEqual(['Cloud Shepherd 4/5', 'Air Elemental 1/1']);
});

test('Thunderhead grows with the row, itself included', () => {
  expect(mine({ hand: ['Thunderhead'], board: [AIR, AIR] }).play('Thunderhead').me.board[2]).toBe('Thunderhead 6/7');
});

test('The Unseen Hand repays a snare', () => {
  expect(sprungBeside('The Unseen Hand').me).toMatchObject({ magic: 11, hand: ['Haste'] });
});
