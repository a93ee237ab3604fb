import { expect, test } from 'vitest';
import { copies, position } from '../../testing/scenario';

const AIR = 'Air Elemental';
const EARTH = 'Earth Elemental';

test('Town Watchman is bigger for each enemy minion', () => {
  const game = position({ me: { hand: ['Town Watchman'] }, them: { board: copies(3, AIR) } });
  expect(game.play('Town Watchman').me.board).toEqual(['Town Watchman 3/5']);
});

test.each(['Straw Sentry 0/3', 'Town Watchman 1/3', 'Glacier Mammoth 8/9'])('%s is a guard', (guard) => {
  const name = guard.replace(/ \S+$/, '');
  const game = position({ me: { hand: [name] }, them: { board: [AIR] } })
    .play(name)
    .end();
  expect(game.me.board).toEqual([guard]);
  expect(game.refusal((g) => g.attack(AIR))).toBe(`${name} is on guard, and must be attacked first.`);
});

test('Vault Tortoise guards, and shrugs off the first blow', () => {
  const game = position({ me: { board: [EARTH] }, them: { board: ['Vault Tortoise'] } });
  expect(game.refusal((g) => g.attack(EARTH))).toMatch(/on guard/);
  expect(game.attack(EARTH, 'Vault Tortoise').them.board).toEqual(['Vault Tortoise 1/5']);
});

test.each([
  [4, '1/2'],
  [5, '4/5'],
])('Gilded Scarab, paid for out of %i magic, is %s', (magic, numbers) => {
  expect(position({ me: { magic, hand: ['Gilded Scarab'] } }).play('Gilded Scarab').me.board).toEqual([
    `Gilded Scarab ${numbers}`,
  ]);
});

test('Dusk Moneylender pays every turn', () => {
  expect(position({ me: { board: ['Dusk Moneylender'] } }).nextTurn().me.magic).toBe(12);
});

test('Coin Drake grows only on a hoard', () => {
  expect(
    position({ me: { magic: 1, board: ['Coin Drake'] } })
      .nextTurn()
      .end().me.board,
  ).toEqual(['Coin Drake 4/5']);
});

test('Thunder Wyvern strikes at once', () => {
  const game = position({ me: { hand: ['Thunder Wyvern'] } })
    .play('Thunder Wyvern')
    .attack('Thunder Wyvern');
  expect(game.them.life).toBe(15);
});

test('Scree Giant falls on every enemy', () => {
  const game = position({ me: { hand: ['Scree Giant'], board: [AIR] }, them: { board: [AIR, EARTH] } }).play(
    'Scree Giant',
  );
  expect([game.me.board[0], game.them.board]).toEqual([`${AIR} 1/1`, [`${EARTH} 4/1`]]);
});

test('Old Avarice is left alone on the board', () => {
  const game = position({ me: { hand: ['Old Avarice'], board: [AIR] }, them: { board: [EARTH] } }).play('Old Avarice');
  expect([game.me.board, game.them.board]).toEqual([['Old Avarice 12/12'], []]);
});

test('Coin in the Loaf pays for each enemy minion', () => {
  expect(
    position({ me: { hand: ['Coin in the Loaf'] }, them: { board: copies(3, AIR) } }).play('Coin in the Loaf').me.magic,
  ).toBe(13);
});

test('Weight of Gold counts the magic left after its cost, and keeps it', () => {
  const game = position({ me: { hand: ['Weight of Gold'] } }).play('Weight of Gold');
  expect([game.them.life, game.me.magic]).toEqual([11, 9]);
});

test("Miser's Ledger pays no charge until the hoard is big enough", () => {
  const game = position({ me: { magic: 1, ritual: "Miser's Ledger" } });
  expect(game.nextTurn().me).toMatchObject({ magic: 2, ritual: "Miser's Ledger 5" });
  expect(game.nextTurn().me).toMatchObject({ magic: 5, ritual: "Miser's Ledger 4" });
});
