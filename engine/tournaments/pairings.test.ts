import { describe, expect, test } from 'vitest';
import { seededRandom } from '../rules/random';
import { historyOf, pairsOf } from './history';
import { type Pair, playersOf, winnerOf } from './match';
import { bestPairs, type Contender, faultsOf } from './matching';
import { nextPairings } from './pairings';
import { standingsOf } from './places';
import { pointsTable } from './standings';
import { played, playRound, tournamentOf } from './testing/run';
import { activePlayers, scheduleOf } from './tournament';

const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);
const ascending = (a: number, b: number) => a - b;

function* everyPairing(players: (number | null)[]): Generator<Pair[]> {
  const [first, ...rest] = players;
  if (first === undefined) return yield [];
  for (const other of rest) {
    for (const pairs of everyPairing(rest.filter((each) => each !== other))) yield [[first!, other], ...pairs];
  }
}

const withBye = (players: number[]) => (players.length % 2 ? [...players, null] : players);
const inOrder = (a: number[], b: number[]) => a.map((value, at) => value - b[at]!).find(Boolean) ?? 0;

describe('Swiss', () => {
  test('the matching has the fewest faults of all pairings, by brute force', () => {
    for (const seed of seeds(40)) {
      const random = seededRandom(seed);
      const tournament = tournamentOf(3 + (seed % 7), { rounds: 4 });
      do {
        const field: Contender[] = pointsTable(activePlayers(tournament), tournament.matches).map(
          ({ player, points }) => ({ ...historyOf(player, pairsOf(tournament.matches)), points }),
        );
        const find = (player: number | null) => field.find((one) => one.player === player) ?? null;
        const faults = (pairs: Pair[]) =>
          pairs
            .map(([a, b]) => faultsOf(field, find(a)!, find(b)))
            .reduce((sum, each) => sum.map((n, at) => n + each[at]!));
        const [fewest] = [...everyPairing(withBye(activePlayers(tournament)))].map(faults).sort(inOrder);
        expect(faults(bestPairs(field)), `seed ${seed}`).toEqual(fewest);
      } while (playRound(tournament, random).length > 0);
    }
  });

  test('with drops and late entries, all are paired once, with no second bye or rematch that could be avoided', () => {
    for (const seed of seeds(150)) {
      const random = seededRandom(seed);
      const tournament = tournamentOf(2 + (seed % 7), { rounds: 1 + (seed % 6) });
      const { entries, matches } = tournament;
      for (;;) {
        const [active, before] = [activePlayers(tournament), pairsOf(matches)];
        const byes = (player: number) => historyOf(player, before).byes;
        const repeats = (pairs: Pair[]) => [
          pairs.reduce((sum, [a, b]) => sum + (b === null ? byes(a) : 0), 0),
          pairs.flatMap(([a, b]) => historyOf(a, before).opponents.filter((other) => other === b)).length,
        ];
        const { roundRobin } = scheduleOf(tournament);
        const round = playRound(tournament, random);
        if (round.length === 0) break;
        expect(round.flatMap(playersOf).sort(ascending), `seed ${seed}`).toEqual(active);
        // A round robin gives a bye for each missing opponent.
        if (!roundRobin)
          expect(repeats(pairsOf(round)), `seed ${seed}`).toEqual(
            [...everyPairing(withBye(active))].map(repeats).sort(inOrder)[0],
          );
        for (const entry of entries) if (random() < 0.12) entry.status = entry.status === 'in' ? 'left' : 'in';
        if (random() < 0.3 && entries.length < 9) entries.push({ player: entries.length + 1, status: 'in' });
      }
    }
  });

  test('a field that stays whole plays every round, with no rematch, one bye at most, and even first seats', () => {
    for (const players of [2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 33]) {
      for (const seed of seeds(24)) {
        const rounds = 1 + (seed % (players > 12 ? 6 : players));
        const [tournament, random] = [tournamentOf(players, { rounds }), seededRandom(seed)];
        while (playRound(tournament, random).length > 0);
        for (const player of activePlayers(tournament)) {
          const { opponents, byes, firstSeats } = historyOf(player, pairsOf(tournament.matches));
          const name = `${players} players, seed ${seed}`;
          expect(new Set(opponents).size + Math.min(byes, 1), name).toBe(Math.min(rounds, players - 1 + (players % 2)));
          expect(Math.abs(firstSeats), name).toBeLessThanOrEqual(scheduleOf(tournament).roundRobin ? 1 : 3);
        }
      }
    }
  });

  test('the bye goes to the lowest player who leaves the rest pairable', () => {
    const met = (player: number, opponents: number[]) => ({ player, opponents, points: 0, byes: 0, firstSeats: 0 });
    expect(bestPairs([met(1, []), met(2, []), met(3, [])]).at(-1)).toEqual([3, null]);
    expect(bestPairs([met(1, [2]), met(2, [1]), met(3, [])]).at(-1)).toEqual([2, null]);
  });

  test('a large field looks as far down the standings as it must to avoid a rematch', () => {
    const field = seeds(60).map((player) => {
      const opponents = player === 0 ? seeds(59).slice(1) : player < 59 ? [0] : [];
      return { player, opponents, points: 0, byes: 0, firstSeats: 0 };
    });
    expect(new Set(bestPairs(field)[0])).toEqual(new Set([0, 59]));
  });

  test('it ends when fewer than two are left', () => {
    const tournament = tournamentOf(4, { rounds: 3, cut: 2 });
    playRound(tournament, seededRandom(1));
    for (const entry of tournament.entries.slice(1)) entry.status = 'left';
    expect(nextPairings(tournament)).toEqual([]);
  });
});

describe('a bracket', () => {
  test('of any size has one winner, and byes only in its first round', () => {
    for (const players of [2, 3, 5, 8, 13, 256]) {
      const [tournament, random] = [tournamentOf(players, { system: 'knockout' }), seededRandom(players)];
      while (playRound(tournament, random).length > 0);
      const { matches } = tournament;
      const final = matches.at(-1)!;
      expect(matches.filter(({ players }) => players[1] !== null)).toHaveLength(players - 1);
      expect(matches.filter(({ players, round }) => players[1] === null && round > 1)).toEqual([]);
      expect(final.round).toBe(scheduleOf(tournament).knockout);
      const [first, second] = standingsOf(tournament).map(({ player }) => player);
      expect(first).toBe(winnerOf(final));
      expect(final.players).toContain(second);
    }
  });

  test('after a Swiss, it seeds the best who are still in, first against last', () => {
    const [tournament, random] = [tournamentOf(12, { rounds: 3, cut: 4 }), seededRandom(1)];
    seeds(3).forEach(() => playRound(tournament, random));
    const [best, a, b, c, d] = standingsOf(tournament).map(({ player }) => player);
    tournament.entries[best! - 1]!.status = 'left';
    expect(nextPairings(tournament).map(({ players }) => new Set(players))).toEqual([new Set([a, d]), new Set([b, c])]);
  });
});

describe('an arena', () => {
  const pairs = (...args: Parameters<typeof nextPairings>) =>
    nextPairings(...args).map((each) => playersOf(each).sort());

  test('pairs whoever is free, and gives no bye', () => {
    const arena = tournamentOf(6, { system: 'arena', breakSeconds: 0 });
    arena.matches.push(played(1, [1, 2], null));
    expect(pairs(arena, [3])).toEqual([[4, 5]]);
  });

  test('holds back a rematch for a while, unless there is nobody else, and pairs nobody at the very end', () => {
    const arena = tournamentOf(4, { system: 'arena', breakSeconds: 0 });
    arena.matches.push(played(1, [1, 2], 'first'), played(1, [3, 4], null, 2));
    expect(pairs(arena)).toEqual([]);
    expect(pairs({ ...arena, now: 30_000 })).toEqual([[1, 2]]);
    expect(pairs({ ...arena, entries: arena.entries.slice(0, 2) })).toEqual([[1, 2]]);
    expect(pairs({ ...arena, now: arena.endsAt - 1000 })).toEqual([]);
  });
});

test('standings go by points, then by how the opponents did', () => {
  const matches = [
    played(1, [1, 2], 'first'),
    played(1, [3, 4], 'first'),
    played(1, [5, null], 'first'),
    played(2, [1, 5], 'draw'),
    played(2, [2, 3], 'first'),
    played(2, [4, null], 'first'),
  ];
  const table = pointsTable([5, 4, 3, 2, 1], matches);
  expect(table.map(({ player, points, opponentMatches }) => [player, points, opponentMatches])).toEqual([
    [5, 4, 0.666667],
    [1, 4, 0.583333],
    [2, 3, 0.583333],
    [4, 3, 0.5],
    [3, 3, 0.5],
  ]);
});
