import { expect, test } from 'vitest';
import { copies, midgame } from '../../testing/scenario';

const AIR = 'Air Elemental';
const EARTH = 'Earth Elemental';

/** What `act` leaves of me with equal rows, and then against one minion more. The card in question is not counted. */
function evenAndOutnumbered<T>(me: Parameters<typeof midgame>[0]['me'], act: (game: ReturnType<typeof midgame>) => T) {
  return [1, 2].map((enemies) => {
    const board = [AIR, ...(me?.board ?? [])];
    return act(midgame({ me: { deck: copies(3, 'Haste'), ...me, board }, them: { board: copies(enemies, EARTH) } }));
  });
}

const onArrival = <T>(name: string, look: (game: ReturnType<typeof midgame>) => T) =>
  evenAndOutnumbered({ hand: [name] }, (game) => look(game.play(name)));

test('Storm Petrel grows in bad weather', () => {
  expect(evenAndOutnumbered({ board: ['Storm Petrel'] }, (game) => game.end().me.board[1])).toEqual([
    'Storm Petrel 2/2',
    'Storm Petrel 3/3',
  ]);
});

test('Lighthouse Keeper finds help', () => {
  expect(onArrival('Lighthouse Keeper', ({ me }) => me.hand.length)).toEqual([0, 2]);
});

test('Breakwater stands higher', () => {
  expect(onArrival('Breakwater', ({ me }) => me.board[1])).toEqual(['Breakwater 1/4', 'Breakwater 3/5']);
});

test('Last Marine comes in warded and ready', () => {
  expect(onArrival('Last Marine', ({ me }) => [me.wards[1], me.actions[1]])).toEqual([
    [false, 0],
    [true, 1],
  ]);
});

test('Coastguard Captain brings crabs', () => {
  expect(onArrival('Coastguard Captain', ({ me }) => me.board.slice(2))).toEqual([[], copies(2, 'Shore Crab 1/3')]);
});

test('Hermit of the Rock drives a crowd off', () => {
  expect(evenAndOutnumbered({ board: ['Hermit of the Rock'] }, (game) => game.end().them.board)).toEqual([
    ['Earth Elemental 4/4'],
    copies(2, 'Earth Elemental 4/2'),
  ]);
});

test('The Lamp Widow brings a card and magic', () => {
  const left = evenAndOutnumbered({ board: ['The Lamp Widow'] }, (game) => game.end().me);
  expect(left).toMatchObject([
    { hand: [], magic: 10 },
    { hand: ['Haste'], magic: 12 },
  ]);
});

test('Signal Flare always burns, and heals if you were outnumbered before it did', () => {
  const left = evenAndOutnumbered({ hand: ['Signal Flare'] }, (game) => game.play('Signal Flare', EARTH));
  expect(left.map(({ me, them }) => [them.board[0], me.life])).toEqual([
    ['Earth Elemental 4/2', 20],
    ['Earth Elemental 4/2', 23],
  ]);
  const evened = midgame({ me: { hand: ['Signal Flare'] }, them: { board: [AIR] } }).play('Signal Flare', AIR);
  expect([evened.them.board, evened.me.life]).toEqual([[], 23]);
});

test('Lifeboat always lands two crabs, and heals the outnumbered', () => {
  expect(onArrival('Lifeboat', ({ me }) => [me.board.length, me.life])).toEqual([
    [3, 20],
    [3, 22],
  ]);
});

test('Undertow pulls harder at a crowd', () => {
  expect(onArrival('Undertow', ({ me, them }) => [me.board, them.board[0]])).toEqual([
    [['Air Elemental 1/1'], 'Earth Elemental 4/2'],
    [['Air Elemental 1/1'], 'Earth Elemental 4/1'],
  ]);
});

test('Oilskin gives more to the outnumbered, and its minion counts', () => {
  expect(evenAndOutnumbered({ hand: ['Oilskin'] }, (game) => game.play('Oilskin', AIR).me.board)).toEqual([
    ['Air Elemental 2/3'],
    ['Air Elemental 4/4'],
  ]);
});

test('Harbour Chain wounds attackers, and keeps its charges while the rows are even', () => {
  const left = evenAndOutnumbered({ ritual: 'Harbour Chain' }, (game) => game.end().attack(EARTH));
  expect(left.map(({ me, them }) => [me.ritual, them.board[0]])).toEqual([
    ['Harbour Chain 4', 'Earth Elemental 4/4'],
    ['Harbour Chain 3', 'Earth Elemental 4/2'],
  ]);
});

test('Walk the Plank rids you of an enemy, and draws', () => {
  const game = midgame({ me: { hand: ['Walk the Plank'], board: [AIR], deck: ['Haste'] }, them: { board: [EARTH] } });
  expect(game.targetsOf('Walk the Plank')).toEqual([EARTH]);
  expect([game.play('Walk the Plank', EARTH).them.board, game.me.hand]).toEqual([[], ['Haste']]);
});

test('Maelstrom spares your own row', () => {
  const { me, them } = midgame({
    me: { hand: ['Maelstrom'], board: [AIR] },
    them: { board: [EARTH, 'Singing Whale'] },
  }).play('Maelstrom');
  expect([me.board, them.board]).toEqual([['Air Elemental 1/1'], ['Singing Whale 5/1']]);
});
