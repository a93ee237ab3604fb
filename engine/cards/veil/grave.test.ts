import { expect, test } from 'vitest';
import { copies } from '../../testing/scenario';
import { against, AIR, EARTH, mine } from '../../testing/snares';

test('Open Grave kills the attacker, for life', () => {
  const { me, them } = against('Open Grave', { board: [EARTH] }).attack(EARTH);
  expect([them.board, me.life]).toEqual([[], 18]);
});

test('Last Will pays out on a death', () => {
  expect(against('Last Will', { board: [EARTH] }, { board: [AIR] }).attack(EARTH, AIR).me).toMatchObject({
    magic: 12,
    hand: copies(2, 'Haste'),
  });
});

test('Premature Burial waits until someone is buried', () => {
  const after = (graveyard: string[]) => against('Premature Burial', {}, { graveyard }).end().me;
  expect(after([])).toMatchObject({ faceDown: ['Premature Burial'] });
  expect(after([EARTH])).toMatchObject({ faceDown: [], board: ['Earth Elemental 4/6'] });
});

test('Blood Price kills the attacker, and hurts its owner', () => {
  expect(against('Blood Price', { board: [EARTH] }).attack(EARTH).them).toMatchObject({ board: [], life: 18 });
});

test('Coffin Maker heals for a friend’s death', () => {
  expect(mine({ board: ['Coffin Maker', AIR] }, { board: [EARTH] }).attack(AIR, EARTH).me.life).toBe(22);
});

test('Tomb Robber sells the top of the graveyard', () => {
  const after = (graveyard: string[]) => mine({ hand: ['Tomb Robber'], graveyard }).play('Tomb Robber').me;
  expect([after([]), after([AIR])]).toMatchObject([{ magic: 7 }, { magic: 9, graveyard: [] }]);
});

test('Churchyard Spider needs a card face down', () => {
  const holding = (faceDown: string[]) => mine({ hand: ['Churchyard Spider'], faceDown }, { board: [AIR, EARTH] });
  expect(holding(['Haste']).targetsOf('Churchyard Spider')).toEqual([AIR]);
  expect(holding(['Haste']).play('Churchyard Spider', AIR).them.board).toHaveLength(1);
  expect(holding([]).play('Churchyard Spider', AIR).them.board).toHaveLength(2);
});

test('Mother Midnight feeds on her own victim', () => {
  const { me, them } = mine({ hand: ['Mother Midnight'] }, { board: [EARTH] }).play('Mother Midnight', EARTH);
  expect([them.board, them.life, me.life]).toEqual([[], 19, 22]);
});
