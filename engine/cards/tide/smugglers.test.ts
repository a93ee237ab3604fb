import { expect, test } from 'vitest';
import { copies, midgame } from '../../testing/scenario';

const AIR = 'Air Elemental';
const EARTH = 'Earth Elemental';

test('Cabin Boy draws each time that he is played', () => {
  const game = midgame({ me: { hand: ['Cabin Boy', 'Rum Runner'], deck: ['Haste', 'Banish'] } });
  expect(game.play('Cabin Boy').play('Rum Runner', 'Cabin Boy').play('Cabin Boy').me.hand).toEqual(['Haste', 'Banish']);
});

test('Rum Runner must take a friend back if there is one, and comes alone if not', () => {
  const runner = (board: string[]) => midgame({ me: { hand: ['Rum Runner'], board }, them: { board: [EARTH] } });
  expect(runner([AIR]).refusal((g) => g.play('Rum Runner'))).toMatch(/needs a target: a friendly minion/);
  expect(runner([]).play('Rum Runner').me.board).toEqual(['Rum Runner 4/3']);
});

test("Ship's Cat earns its keep", () => {
  expect(midgame({ me: { board: ["Ship's Cat"] } }).attack("Ship's Cat").me.magic).toBe(11);
});

test('Powder Monkey blasts an enemy', () => {
  expect(
    midgame({ me: { hand: ['Powder Monkey'] }, them: { board: [EARTH] } }).play('Powder Monkey', EARTH).them.board,
  ).toEqual(['Earth Elemental 4/2']);
});

test('Harbour Fence draws when a friend leaves, and not for an enemy or itself', () => {
  const drawnFor = (victim: string) =>
    midgame({
      me: { hand: ['Banish'], board: ['Harbour Fence', AIR], deck: ['Haste'] },
      them: { board: [EARTH] },
    }).play('Banish', victim).me.hand;
  expect([AIR, EARTH, 'Harbour Fence'].map(drawnFor)).toEqual([['Haste'], [], []]);
});

test('Press Gang carries an enemy off', () => {
  expect(
    midgame({ me: { hand: ['Press Gang'] }, them: { board: [EARTH] } }).play('Press Gang', EARTH).them,
  ).toMatchObject({ board: [], hand: ['Earth Elemental 4/4'] });
});

test('Quartermaster shares out among the others', () => {
  expect(midgame({ me: { hand: ['Quartermaster'], board: [AIR] } }).play('Quartermaster').me.board).toEqual([
    'Air Elemental 2/2',
    'Quartermaster 4/5',
  ]);
});

test('under Captain Nightjar a Boarding Party of Deckhands strikes at once', () => {
  const { me } = midgame({ me: { hand: ['Captain Nightjar', 'Boarding Party'], deck: ['Haste'] } })
    .play('Captain Nightjar')
    .play('Boarding Party');
  expect([me.board.slice(1), me.actions, me.hand]).toEqual([copies(3, 'Deckhand 2/3'), [1, 1, 1, 1], ['Haste']]);
});

test('Ghost Ship shrugs off a shot, and its crew outlive it', () => {
  const game = midgame({ me: { hand: ['Broadside', 'Banish'] }, them: { board: ['Ghost Ship'] } }).play(
    'Broadside',
    'Ghost Ship',
  );
  expect([game.them.board, game.them.life]).toEqual([['Ghost Ship 6/5'], 17]);
  expect(game.play('Banish', 'Ghost Ship').them.board).toEqual(copies(3, 'Deckhand 2/3'));
});

test("a minion comes back from Shore Leave stronger, and Smugglers' Cove is paid", () => {
  const { me } = midgame({ me: { hand: ['Shore Leave'], board: [AIR], ritual: "Smugglers' Cove" } }).play(
    'Shore Leave',
    AIR,
  );
  expect([me.hand, me.magic]).toEqual([['Air Elemental 3/3'], 12]);
});

test('Cutlass arms a minion, and draws', () => {
  expect(midgame({ me: { hand: ['Cutlass'], board: [AIR], deck: ['Haste'] } }).play('Cutlass', AIR).me).toMatchObject({
    board: ['Air Elemental 3/2'],
    hand: ['Haste'],
  });
});
