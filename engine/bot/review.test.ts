import { expect, test } from 'vitest';
import { replay } from '../rules/apply';
import type { Command, Move } from '../rules/commands';
import type { Seat } from '../rules/result';
import { CLASSIC_OPTIONS, plainCopies, type Setup } from '../rules/setup';
import { copies } from '../testing/scenario';
import { mirrorMatch, playGame, reviewGame } from '.';
import { RULESET_1 } from '..';

const NODES = 4000;
const END: Command = { type: 'end' };
const ATTACK: Command = { type: 'attack', minion: 1 };
const PLAY: Command = { type: 'play', card: 1 };

function stacked(first: string[], second: string[]): Setup {
  const decks = [{ cards: plainCopies(first) }, { cards: plainCopies(second) }] as const;
  return { rulesVersion: RULESET_1.version, options: CLASSIC_OPTIONS, decks };
}

function log(turns: Command[][], conceder: Seat): Move[] {
  const moves = turns.flatMap((commands, at) => commands.map((command): Move => ({ author: at % 2 ? 1 : 0, command })));
  return [...moves, { author: conceder, command: { type: 'concede' } }];
}

const oneElemental = ['earth-elemental', 'banish', ...copies(6, 'recharge')];
const beatdown = [[PLAY, END], [END], ...Array.from({ length: 4 }, () => [[ATTACK, END], [END]]).flat()];

test('a missed lethal is found, with a line that wins', () => {
  const setup = stacked(oneElemental, copies(8, 'recharge'));
  const moves = log([...beatdown, [END]], 1);
  const mistakes = [...reviewGame(setup, moves, NODES)].filter(({ mistake }) => mistake?.kind === 'missed-lethal');
  expect(mistakes).toMatchObject([{ turn: 11, seat: 0, mistake: { kind: 'missed-lethal', line: [ATTACK] } }]);
  const before = moves.slice(0, mistakes[0]!.mistake!.seq);
  expect(replay(setup, [...before, { author: 0, command: ATTACK }]).state.result?.winner).toBe(0);
});

test("a turn cut short by the opponent's concession is no missed lethal", () => {
  const turns = [...reviewGame(stacked(oneElemental, copies(8, 'recharge')), log(beatdown, 1), NODES)];
  expect(turns.at(-1)).toMatchObject({ turn: 11, chance: 1, mistake: null });
});

test('banishing your own minion is a mistake, whatever the opponent holds', () => {
  const own = ['earth-elemental', 'banish', ...copies(18, 'earth-elemental')];
  const moves = log([[END], [END], [PLAY, { type: 'play', card: 2, target: 1 }, END]], 0);
  const [weak, strong] = ['recharge', 'earth-elemental'].map(
    (theirs) => [...reviewGame(stacked(own, copies(20, theirs)), moves, NODES)][2]!,
  );
  expect(weak!.mistake).toMatchObject({ kind: 'costly', seq: 2 });
  expect(strong!.mistake).toEqual(weak!.mistake);
  expect(strong!.chance).toBeLessThan(weak!.chance);
});

test('a mistake’s figures support its verdict', () => {
  const setup = stacked(['earth-elemental', 'banish', ...copies(18, 'earth-elemental')], copies(20, 'earth-elemental'));
  const moves = log([[END], [END], [PLAY, { type: 'play', card: 2, target: 1 }, END]], 0);
  const [, , blunder] = reviewGame(setup, moves, NODES);
  expect(blunder.mistake.better - blunder.mistake.played).toBeGreaterThanOrEqual(0.07);
});

test("the master's own turns are seldom called mistakes", () => {
  const master = { level: 'master', nodes: 3 * NODES } as const;
  const turns = [1, 2].flatMap((seed) => {
    const setup = mirrorMatch(RULESET_1, seed);
    return [...reviewGame(setup, playGame(setup, [master, master], seed).moves, NODES)];
  });
  expect(turns.filter(({ mistake }) => mistake).length).toBeLessThan(turns.length / 8);
});

test('an illegal log is refused with the number of the move', () => {
  expect(() => [...reviewGame(mirrorMatch(RULESET_1, 1), log([[END], [ATTACK]], 0))]).toThrow(
    "Move 2 can't be replayed",
  );
});
