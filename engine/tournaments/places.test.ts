import { describe, expect, test } from 'vitest';
import { seededRandom } from '../rules/random';
import { historyOf, pairsOf } from './history';
import { type Match, playersOf, winnerOf } from './match';
import { nextPairings } from './pairings';
import { isDisqualified, standingsOf } from './places';
import { WALKOVER_MS } from './plan';
import { matchStep } from './steps';
import { randomEvent } from './testing/random-tournament';
import { played, playRound, tournamentOf } from './testing/run';
import { activePlayers, fieldOf, scheduleOf, type Tournament } from './tournament';

const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);
const placed = (event: Tournament) => standingsOf(event).flatMap(({ player, place }) => (place ? player : []));
const isBye = ({ players }: Match) => players[1] === null;

const PLANS = [{ rounds: 3 }, { rounds: 15 }, { rounds: 2, cut: 4 }, { system: 'knockout' }] as const;
const MISHAPS = { leave: 0.06, comeBack: 0.2, drop: 0.03, ban: 0.03, noShow: 0.15, late: 0.2, endNow: 0.2 };
const EVENTS = seeds(400).map((seed) => randomEvent(seed, 2 + (seed % 11), PLANS[seed % 4]!, MISHAPS));

/** A property of every event. It gives how many cases it judged, so that it cannot pass for want of any. */
function property(name: string, check: (event: (typeof EVENTS)[number], label: string) => number) {
  test(name, () => {
    expect(EVENTS.reduce((cases, event, seed) => cases + check(event, `seed ${seed}`), 0)).toBeGreaterThan(20);
  });
}

describe('in events with drops, bans, latecomers, no-shows and early ends', () => {
  property('the whole field is listed once, and the places count up from 1', (event, label) => {
    const standings = standingsOf(event);
    expect(standings.map(({ player }) => player).sort(), label).toEqual(fieldOf(event).sort());
    const count = placed(event).length;
    const places = standings.map((_, at) => (at < count ? at + 1 : null));
    expect(
      standings.map(({ place }) => place),
      label,
    ).toEqual(places);
    return 1;
  });

  property('a banned or dropped player has no place, and the others move up in the same order', (event, label) => {
    const out = event.entries.filter(isDisqualified).map(({ player }) => player);
    const pardoned = event.entries.map(({ player, status }) => ({ player, status: status === 'in' ? status : 'left' }));
    const before = placed({ ...event, entries: pardoned } as Tournament);
    expect(placed(event), label).toEqual(before.filter((player) => !out.includes(player)));
    return out.length;
  });

  property('someone who leaves by choice keeps their points and their place', (event, label) => {
    const leaver = placed(event)[0];
    const entries = event.entries.map((entry) => (entry.player === leaver ? { ...entry, status: 'left' } : entry));
    expect(standingsOf({ ...event, entries } as Tournament), label).toEqual(standingsOf(event));
    return Number(leaver !== undefined);
  });

  property('a bye in an unfinished round gives no points', (event, label) => {
    const unfinished = event.matches.find(({ verdict }) => !verdict)?.round;
    const byes = event.matches.filter((match) => isBye(match) && match.round === unfinished);
    const without = standingsOf({ ...event, matches: event.matches.filter((match) => !byes.includes(match)) });
    for (const { player, points } of standingsOf(event)) {
      expect(points, label).toBe(without.find((standing) => standing.player === player)?.points ?? 0);
    }
    return byes.length;
  });

  property(
    'someone who never played has no place if they missed a match, or had only a bracket’s byes',
    (event, label) => {
      const idle = fieldOf(event).filter((player) => {
        const own = event.matches.filter(({ players, verdict }) => verdict && players.includes(player));
        const missed = own.some((match) => winnerOf(match) !== player);
        return !event.satDown.has(player) && (missed || own.every((match) => match.knockout && isBye(match)));
      });
      expect(
        placed(event).filter((player) => idle.includes(player)),
        label,
      ).toEqual([]);
      return idle.length;
    },
  );

  property('whoever played and was not put out has a place', (event, label) => {
    const deserted = event.matches.filter(({ knockout, verdict }) => knockout && verdict?.outcome === 'neither');
    const out = [...event.entries.filter(isDisqualified).map(({ player }) => player), ...deserted.flatMap(playersOf)];
    const due = [...event.satDown].filter((player) => !out.includes(player));
    expect(placed(event), label).toEqual(expect.arrayContaining(due));
    return due.length;
  });

  property('of two who are missing from a knockout match, neither goes on or takes a place', (event, label) => {
    const deserted = event.matches.filter(({ knockout, verdict }) => knockout && verdict?.outcome === 'neither');
    for (const match of deserted) {
      const later = event.matches.filter(({ round }) => round > match.round).flatMap(playersOf);
      expect(
        [...later, ...placed(event)].filter((player) => match.players.includes(player)),
        label,
      ).toEqual([]);
    }
    return deserted.length;
  });

  property('a bracket’s winner goes on at the table that the bracket draws', (event, label) => {
    const last = event.matches.at(-1)?.round;
    const won = event.matches.filter((match) => match.knockout && match.round !== last && winnerOf(match));
    for (const match of won) {
      const next = event.matches.find(
        ({ round, table }) => round === match.round + 1 && table === Math.ceil(match.table / 2),
      );
      expect(next?.players, label).toContain(winnerOf(match));
    }
    return won.length;
  });

  property('a round robin never pairs two players twice', (event, label) => {
    if (!scheduleOf(event).roundRobin || event.plan.rounds !== 15) return 0;
    for (const player of fieldOf(event)) {
      const { opponents } = historyOf(player, pairsOf(event.matches));
      expect(new Set(opponents).size, label).toBe(opponents.length);
    }
    return 1;
  });
});

test('those who stay in a round robin all meet, whoever leaves or is put out', () => {
  for (const seed of seeds(100)) {
    const event = randomEvent(
      seed,
      3 + (seed % 10),
      { rounds: 15 },
      { leave: 0.04, drop: 0.02, ban: 0.02, noShow: 0.02 },
    );
    const stayed = activePlayers(event);
    for (const player of stayed) {
      const met = historyOf(player, pairsOf(event.matches)).opponents.filter((other) => stayed.includes(other));
      expect([player, ...met].sort(), `seed ${seed}`).toEqual(stayed.toSorted());
    }
  }
});

test('ending with a round paired and unplayed gives the standings of the round before', () => {
  for (const players of [3, 5, 7, 9, 11]) {
    const event = tournamentOf(players);
    playRound(event, seededRandom(players));
    const before = standingsOf({ ...event, stage: 'finished' });
    event.matches.push(...nextPairings(event).map(({ round, players, table }) => played(round, players, null, table)));
    expect(standingsOf({ ...event, stage: 'finished' })).toEqual(before);
  }
});

test('a knockout match that one player missed waits a while for the other to be on the site', () => {
  const event = tournamentOf(2, { system: 'knockout' });
  event.entries[0]!.status = 'absent';
  const match = { ...played(1, [1, 2], 'second', 1, true), verdict: null };
  expect(matchStep(event, match, [], [1])).toMatchObject({ verdict: { outcome: 'second' } });
  expect(matchStep(event, match, [], [1, 2])).toBeNull();
  expect(matchStep({ ...event, now: WALKOVER_MS }, match, [], [1, 2])).toMatchObject({
    verdict: { outcome: 'neither' },
  });
});

test('in an odd arena sitting out goes round, though the same players always win', () => {
  for (const players of [3, 5, 7]) {
    const arena = { ...tournamentOf(players, { system: 'arena', breakSeconds: 0 }), endsAt: Infinity };
    for (let batch = 0; batch < 4 * players; batch++) {
      arena.now += 60_000;
      for (const { round, players, table } of nextPairings(arena)) {
        const outcome = players[0] < players[1]! ? 'first' : 'second';
        arena.matches.push({ ...played(round, players, outcome, table), since: arena.now });
      }
      const games = activePlayers(arena).map((player) => historyOf(player, pairsOf(arena.matches)).opponents.length);
      expect(Math.max(...games) - Math.min(...games), `${players} players`).toBeLessThanOrEqual(1);
    }
  }
});

test('in an arena that players leave and join, nobody who waits is left out twice running', () => {
  for (const seed of seeds(40)) {
    const random = seededRandom(seed);
    const arena = { ...tournamentOf(3 + (seed % 5), { system: 'arena', breakSeconds: 0 }), endsAt: Infinity };
    let leftOut: number[] = [];
    for (let batch = 0; batch < 15; batch++) {
      arena.now += 60_000;
      const pairings = nextPairings(arena);
      for (const { round, players, table } of pairings) {
        arena.matches.push({ ...played(round, players, random() < 0.5 ? 'first' : 'second', table), since: arena.now });
      }
      const idle = activePlayers(arena).filter((player) => !pairings.some(({ players }) => players.includes(player)));
      if (pairings.length > 0) expect(leftOut, `seed ${seed}`).not.toContain(idle[0]);
      leftOut = pairings.length > 0 ? idle : [];
      for (const entry of arena.entries) if (random() < 0.05) entry.status = entry.status === 'in' ? 'left' : 'in';
      if (random() < 0.15) arena.entries.push({ player: arena.entries.length + 1, status: 'in' });
    }
  }
});
