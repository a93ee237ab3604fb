import { expect, test } from 'vitest';
import { copies, position } from '../../testing/scenario';

const AIR = 'Air Elemental';
const EARTH = 'Earth Elemental';

const wearing = (enchantment: string, minion = EARTH) =>
  position({ me: { hand: [enchantment], board: [minion], deck: copies(3, 'Banish') }, them: { board: [AIR] } }).play(
    enchantment,
    minion,
  );

test('Clay Pupil learns from an enchantment, after it has applied', () => {
  expect(wearing('Enrage', 'Clay Pupil').me.board).toEqual(['Clay Pupil 3/9']);
});

test('Rune Scribe draws when a friend is enchanted, even with Magic Fatigue', () => {
  expect(wearing('Magic Fatigue', 'Rune Scribe').me.hand).toEqual(['Banish']);
});

test('Curse Collector brings a Magic Fatigue, and hurts every enemy that is enchanted', () => {
  const game = position({ me: { hand: ['Curse Collector', 'Magic Fatigue'] }, them: { board: [EARTH] } });
  expect(game.play('Curse Collector', EARTH).them).toMatchObject({
    board: [`${EARTH} 4/2`],
    enchantments: [['Magic Fatigue']],
  });
  expect(game.play('Magic Fatigue', EARTH).them.board).toEqual([]);
});

test("Inked Duellist's enchantments hurt the opponent whatever she attacks", () => {
  const game = position({ me: { board: ['Inked Duellist + Haste + Magic Fatigue'] }, them: { board: [AIR] } });
  expect(game.attack('Inked Duellist', AIR).them).toMatchObject({ life: 18, board: [] });
});

test('The Illuminator has two abilities', () => {
  const game = position({ me: { board: ['The Illuminator + Haste', AIR] } });
  expect(game.use('The Illuminator', AIR).use('The Illuminator', AIR, 1).me.board[1]).toBe(`${AIR} 6/6`);
});

test('Whetted Edge adds attack alone', () => {
  expect(wearing('Whetted Edge').me.board).toEqual([`${EARTH} 8/4`]);
});

test("the runesmiths' best opening hand falls short of killing on the first turn", () => {
  const pupil = 'Clay Pupil';
  const hand = [pupil, 'Whetted Edge', 'Heirloom Locket', 'Ember Brand', 'Ember Brand'];
  const game = position({ me: { magic: 4, hand } }).play(pupil);
  for (const enchantment of hand.slice(1)) game.play(enchantment, pupil);
  expect(game.attack(pupil).attack(pupil).them.life).toBe(2);
});

test('Oaken Hide makes a guard', () => {
  const game = wearing('Oaken Hide').end();
  expect(game.me.board).toEqual([`${EARTH} 5/7`]);
  expect(game.refusal((g) => g.attack(AIR))).toMatch(/on guard/);
});

test('Glass Halo gives a ward', () => {
  expect(wearing('Glass Halo').attack(EARTH, AIR).me).toMatchObject({ board: [`${EARTH} 5/5`], wards: [false] });
});

test('Ember Brand grants an ability, and an action to use it with', () => {
  const game = wearing('Ember Brand').use(EARTH, AIR);
  expect([game.them.graveyard, game.me.actions]).toEqual([[`${AIR} 1/-1`], [1]]);
});

test('Leech Sigil heals on each attack', () => {
  const game = wearing('Leech Sigil').attack(EARTH);
  expect([game.me.life, game.them.life]).toEqual([23, 14]);
});

test('Seeing Red doubles attack at the price of defence, which can kill', () => {
  expect(wearing('Seeing Red').me.board).toEqual([`${EARTH} 8/3`]);
  expect(wearing('Seeing Red', AIR).me.graveyard).toEqual([`${AIR} 1/1`]);
});

test('Toadskin hides every older step, and no newer one', () => {
  expect(position({ me: { board: [`${EARTH} + Enrage + Toadskin + Giant Strength`] } }).me.board).toEqual([
    `${EARTH} 3/3`,
  ]);
});

test('Leaden Boots take an action now and every turn', () => {
  const game = wearing('Leaden Boots');
  expect([game.me.actions, game.nextTurn().me.actions]).toEqual([[0], [0]]);
});

test("Heirloom Locket draws on its wearer's death", () => {
  const game = position({
    me: { board: [`${AIR} + Heirloom Locket`], deck: copies(3, 'Banish') },
    them: { board: [EARTH] },
  });
  expect(game.attack(AIR, EARTH).me.hand).toEqual(['Banish', 'Banish']);
});
