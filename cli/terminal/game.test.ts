import { describe, expect, test } from 'vitest';
import { CLASSIC_OPTIONS, RULESET_1, seededRandom, shuffled } from '@/engine';
import { play } from './testing/play';

const DECK = ['Air Elemental', 'Earth Elemental', 'Banish', 'Dark Ritual', 'Novice Pyromancer', 'Haste'];
const column = (rows: string[], index: number, offset = 0) =>
  rows.map((row) => row.slice(offset + 33 * index, offset + 33 * (index + 1)));

describe('commands', () => {
  test('cards are played, aimed and narrated', async () => {
    const { replies } = await play(
      [DECK, DECK],
      ['play 4', 'play 4', 'end', '  PLAY   3  1 r ', 'play 1', 'end', 'use 1 2 1'],
    );
    expect(replies[3]).toEqual(["Ben plays Banish on Ada's Dark Ritual.", "Ada's Dark Ritual is destroyed."]);
    expect(replies[6].at(-1)).toBe("Ben's Air Elemental dies.");
  });

  test('the game ends with the winner, and reads no further', async () => {
    const giant = ['Earth Elemental', 'Enrage', 'Enrage', 'Enrage', 'Haste'];
    const { last } = await play([giant, []], ['play 1', ...Array(4).fill('play 1 1 1'), 'attack 1', 'board']);
    expect(last).toEqual(["Ada's Earth Elemental attacks Ben.", 'Ben loses 32 life (now -12).', 'Ada wins']);
  });

  test.each([
    ['', undefined],
    ['plya 1', 'Unknown command "plya". Did you mean play?'],
    ['constructor', 'Unknown command "constructor". Type help for a list.'],
    ['play', 'A position is missing: type play I, or play I P T.'],
    ['play 3 2', 'A target is a player and a position: type play I, or play I P T.'],
    ['play one', '"one" is not a position: use a number from 1 to 5.'],
    ['play 1.5', '"1.5" is not a position: use a number from 1 to 5.'],
    ['play 0', '"0" is out of range: positions run from 1 to 5.'],
    ['attack 99999999999999999999', '"99999999999999999999" is out of range: positions run from 1 to 5.'],
    ['end my turn', 'Extra words "my turn": type end.'],
    ['play 3 3 1', '"3" is not a player: use 1 or 2.'],
    ['play 3 2 1', 'There is no minion 1: your opponent has none.'],
    ['play 3 2 r', 'Player 2 has no ritual.'],
    ['inspect 1', 'There is no minion 1: you have none.'],
    ['play 3', expect.stringMatching(/^Banish needs a target/)],
    ['draw', 'That command works only in testing mode.'],
  ])('%j gets its one line and changes nothing', async (line, reply) => {
    const { replies } = await play([DECK, DECK], ['board', line, 'board'], { options: CLASSIC_OPTIONS });
    expect(replies[1]).toEqual(reply ? [reply] : []);
    expect(replies[2]).toEqual(replies[0]);
  });

  test('an arrival is aimed like a spell, and a letter picks among abilities', async () => {
    const decks: [string[], string[]] = [['The Illuminator', 'Dark Ritual'], ['Circle Breaker']];
    const lines = ['play 1', 'play 1', 'end', 'play 1 1 r', 'end', 'inspect 1', 'use 1c', 'use 1b 1 1'];
    const { replies } = await play(decks, lines);
    expect(replies[3][0]).toBe("Ben plays Circle Breaker on Ada's Dark Ritual.");
    expect(replies[5].join('')).toMatch(/a: .*b \(\d+ magic\): /);
    expect(replies[6]).toEqual(['The Illuminator has no such ability to use.']);
    expect(replies[7][1]).toContain('enchanted with Enrage');
    expect(replies[7][0]).toBe("Ada's The Illuminator uses its ability on Ada's The Illuminator.");
  });

  test('testing mode discards and draws', async () => {
    const { replies } = await play([DECK, DECK], ['draw', 'discard 2', 'draw']);
    expect(replies.flat()).toEqual([
      'Nothing is drawn: the hand is full or the deck is empty.',
      'Ada discards Earth Elemental.',
      'Ada draws Haste.',
    ]);
  });
});

describe('the wide layout', () => {
  test('a card keeps its numbers in their boxes', async () => {
    const { last } = await play([['Novice Pyromancer', 'Standstill', 'Enrage', 'Silence'], []], ['hand']);
    expect(column(last, 0)).toEqual([
      '|-------------------------------|',
      '| Novice Pyromancer       |   1 |',
      '|-------------------------------|',
      '|                        Minion |',
      '|-------------------------------|',
      '| 1   | Deal 1 damage to a      |',
      '|------ minion.                 |',
      '|                               |',
      '|------                   ------|',
      '| 0   |                   |   1 |',
      '|-------------------------------|',
    ]);
    expect([1, 2, 3].map((i) => column(last, i)[9])).toEqual([
      '|                         |   4 |',
      '| *2  |                   |  *2 |',
      '|                               |',
    ]);
  });

  test('every card is 33 by 11, in ASCII, with its whole name', async () => {
    for (const { name } of RULESET_1.cards) {
      const rows = (await play([[name], []], ['hand'])).last.slice(0, 11);
      expect(rows.join('\n')).toMatch(/^(\|[ -~]{31}\|\n?){11}$/);
      expect(rows[1]).toContain(name);
    }
  });

  test('the board is 167 by 56 whatever the names, and follows the end of a turn', async () => {
    const names = ['Zoë 龍 \u001B[31m', 'B'.repeat(60)];
    const board = (await play([DECK, DECK], ['play 4', 'play 1', 'end'], { names })).last.slice(-56);
    expect(board.join('\n')).toMatch(/^-{167}\n(\|[ -~]{165}\|\n){54}-{167}$/);
    expect(column(board, 0, 1)[2]).toContain('Dark Ritual');
    expect(column(board, 0, 1)[13]).toContain('Air Elemental');
    expect([10, 45].map((row) => column(board, 2, 1)[row])).toEqual(Array(2).fill('|  20 |                   | 4   |'));
  });

  test('inspect shows current numbers, then the enchantments five to a row', async () => {
    const deck = ['Novice Pyromancer', 'Magic Fatigue', 'Giant Strength', ...Array(10).fill('Enrage')];
    const { last } = await play([deck, []], ['play 1', ...Array(12).fill(['draw', 'play 1 1 1']).flat(), 'describe 1']);
    expect([last[5].slice(0, 7), last[9]]).toEqual(['| 3   |', '| 2048|                   |3072 |']);
    expect(column(last, 0)[12]).toContain('Magic Fatigue');
    expect([0, 11, 22, 33].map((row) => last[row].length / 33)).toEqual([1, 5, 5, 2]);
  });

  test('a silenced minion has no cost box', async () => {
    const { last } = await play([['Novice Pyromancer', 'Silence'], []], ['play 1', 'play 1 1 1', 'inspect 1']);
    expect(last[5]).toBe('| Silenced.                     |');
  });
});

test('random typing with any cards never breaks a board', async () => {
  const random = seededRandom(1);
  const pick = (...options: string[]) => options[Math.floor(random() * options.length)];
  const deck = () => shuffled(RULESET_1.cards, random).map(({ name }) => name);
  const aim = () => pick('', `${pick('1', '2')} ${pick('1', '1', '2', 'r')}`);
  const line = () =>
    pick(
      `play ${pick('1', '2', '5')} ${aim()}`,
      `play 1 ${aim()}`,
      `use ${pick('1', '2', '1b')} ${aim()}`,
      'attack 1 1',
      'draw',
      pick('end', 'inspect 1', 'hand'),
    );
  for (let game = 0; game < 4; game++) {
    const { replies } = await play([deck(), deck()], Array.from({ length: 400 }, line));
    const boardRows = replies.flat().filter((row) => row.startsWith('||'));
    expect(new Set(boardRows.map((row) => row.length))).toEqual(new Set([167]));
  }
});

test('a narrow window gets a board and a hand that fit it', async () => {
  const { replies } = await play([DECK, DECK], ['play 4', 'play 4', 'end', 'end', 'board', 'hand'], { columns: 80 });
  expect(replies[4]).toContain(' 1 Novice Pyromancer    0/1   Ready. [1 magic] Deal 1 damage to a minion.');
  expect(replies[5]).toContain(' 2 (3) Earth Elemental      4/4');
  expect(Math.max(...replies.flat().map((line) => line.length))).toBeLessThanOrEqual(80);
});
