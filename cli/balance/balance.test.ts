import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { BEST_CLASSIC_DECK, CURRENT_RULESET } from '@/engine';
import { playableSet } from '@/engine/collection';
import { readDeck } from '@/engine/decks';
import { writeCardFile } from '@/engine/made';
import { newMadeCard } from '@/server/testing/workshop';
import type { NamedDeck, PlayedFixture, FixturePlayer } from './fixtures';
import { progressBar } from './progress';
import { searchDecks } from './search';
import { findings, scoreOf } from './statistics';

const UNREMARKABLE = {
  rulesVersion: 2,
  bot: { level: 'greedy' },
  seed: 0,
  lives: [1, 1],
  laterTurns: 4,
  thinTurns: 1,
  leader: 0,
} as const;

describe('statistics', () => {
  test('81 points from 263 games have the Wilson interval 0.255 to 0.366', () => {
    const { low, high } = scoreOf(Array.from({ length: 263 }, (_, game) => Number(game < 81)));
    expect([low.toFixed(3), high.toFixed(3)]).toEqual(['0.255', '0.366']);
  });

  test("scores are from each deck's side, and mirrors count for the seat alone", () => {
    const [a, b]: NamedDeck[] = [
      { name: 'A', cards: ['banish'] },
      { name: 'B', cards: ['haste'] },
    ];
    const game = (
      first: NamedDeck,
      second: NamedDeck,
      points: number,
      drawn: PlayedFixture['drawn'] = [[], []],
    ): PlayedFixture => ({
      decks: [first, second],
      ...UNREMARKABLE,
      points,
      turns: 10,
      reachedLimit: points === 0.5,
      drawn,
    });
    const found = findings(
      [a!, b!],
      [game(a!, b!, 1, [['banish'], []]), game(b!, a!, 0.5), game(a!, a!, 0), game(a!, a!, 0)],
    );
    expect(found).toMatchObject({
      decks: [
        { overall: { score: 0.75, games: 2 }, against: [{ score: 0 }, { score: 0.75 }] },
        { overall: { score: 0.25 } },
      ],
      cards: [{ card: 'banish', effect: 0.5, drawn: 1 }],
      firstSeat: { score: 0.375 },
      turnLimitShare: 0.25,
      thinTurns: 0.25,
      leadWins: 0.25,
    });
  });
});

test('the search finds a card that wins games, and keeps the deck legal', async () => {
  const venue: FixturePlayer = async (fixtures) =>
    fixtures.map((fixture) => {
      const [first, second] = fixture.decks.map((deck) => Number(deck.cards.includes('standstill')));
      return {
        ...UNREMARKABLE,
        ...fixture,
        points: (1 + first! - second!) / 2,
        turns: 1,
        reachedLimit: false,
        drawn: [[], []],
      };
    });
  const { cards } = await searchDecks(
    {
      rulesVersion: 2,
      aim: 'score',
      start: BEST_CLASSIC_DECK.cards,
      field: CURRENT_RULESET.archetypes,
      generations: 8,
      seed: 1,
    },
    venue,
  );
  expect(cards).toContain('standstill');
  expect(cards).toHaveLength(20);
  expect(cards.filter((id) => cards.filter((each) => each === id).length > playableSet(id))).toEqual([]);
});

test('the progress bar fills, and clears itself', () => {
  const written: string[] = [];
  const advance = progressBar(4, { isTTY: true, write: (text) => written.push(text) });
  advance(2);
  advance(2);
  expect(written).toEqual([`\r[${'#'.repeat(15)}${'-'.repeat(15)}] 2 of 4 games`, '\r\x1b[K']);
});

describe('sorcery balance', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'sorcery-balance-'));
  afterAll(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, 'rocks.deck'), '10 Earth Elemental\n10 Air Elemental\n');
  writeFileSync(join(cwd, 'duds.deck'), '20 Recharge\n');
  writeFileSync(join(cwd, 'typo.deck'), 'Banish\nBlizard\n');
  writeFileSync(join(cwd, 'dear.json'), writeCardFile({ name: null, cards: [{ ...newMadeCard(), cost: 99 }] }));
  const balance = (args: string) =>
    spawnSync(process.execPath, [resolve('dist/sorcery.js'), 'balance', ...args.split(' ')], { cwd, encoding: 'utf8' });

  test('compares deck files, with the same results on any number of threads', () => {
    const [one, two] = [1, 2].map((threads) =>
      balance(`rocks.deck duds.deck --rules 1 --games 10 --bot greedy --threads ${threads}`),
    );
    expect(one!.stdout).toMatch(/^1 rocks\.deck +\d+ \(\d+-\d+\) +100 \(72-100\) +100 \(72-100\)$/m);
    expect(one!.stdout).toMatch(/^2 duds\.deck +0 \(0-28\) +50 \(24-76\) +0 \(0-28\)$/m);
    expect([one!.status, one!.stdout]).toEqual([0, two!.stdout]);
  });

  test('--field --json gives each deck its score, its early wins and its stalls', () => {
    const { stdout } = balance('rocks.deck duds.deck --field --json --games 2 --bot greedy --threads 1');
    const [rocks, duds] = JSON.parse(stdout).decks;
    expect(duds).toMatchObject({ name: 'duds.deck', score: 0, earlyWins: 0, turnLimit: 0 });
    expect(rocks).toMatchObject({ name: 'rocks.deck', games: 2 * CURRENT_RULESET.archetypes.length });
  });

  test('a search prints a deck file', () => {
    const { stdout } = balance('rocks.deck --search --generations 1 --games 2 --bot greedy --threads 1');
    const { cards, problems } = readDeck(new TextEncoder().encode(stdout));
    expect([cards.length, problems]).toEqual([20, []]);
  });

  test.each([
    ['typo.deck', /Blizard/],
    ['dear.json', /Cannot use the cards in dear\.json.*beyond 20/],
    ['--json', /goes with --field/],
    ['--aim glory', /--aim needs one of: score, speed, stall/],
    ['--games many', /--games needs a whole number/],
  ])('%s is refused', (args, message) => {
    expect(balance(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
  });
});
