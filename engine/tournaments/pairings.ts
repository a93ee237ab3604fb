import { arenaPairs, type Waiting } from './arena';
import { followingTables, openingTables } from './bracket';
import { historyOf, pairsOf } from './history';
import { type Pair, type Pairing, type PlayerNumber, winnerOf } from './match';
import type { Contender } from './matching';
import { circleOf, circlePairs, withByes } from './round-robin';
import { pointsTable } from './standings';
import { allHaveMet, swissPairs } from './swiss';
import { activePlayers, currentRound, fieldOf, scheduleOf, type Tournament } from './tournament';

/** An arena pairs nobody this close to its end. */
const LAST_CALL_MS = 45_000;

/** Those who are in, best first. */
function contenders(tournament: Tournament): Contender[] {
  const [active, played] = [new Set(activePlayers(tournament)), pairsOf(tournament.matches)];
  return pointsTable(fieldOf(tournament), tournament.matches)
    .filter(({ player }) => active.has(player))
    .map(({ player, points }) => ({ ...historyOf(player, played), points }));
}

/** What the next round is, once every match is decided. Null if the event is over. */
export function nextRound(tournament: Tournament): 'swiss' | 'opening' | 'following' | null {
  const { plan, matches } = tournament;
  const last = matches.at(-1);
  if (last?.knockout) {
    const through = matches.filter((match) => match.round === last.round && winnerOf(match) !== null);
    return through.length > 1 ? 'following' : null;
  }
  const field = contenders(tournament);
  if (field.length < 2) return null;
  if (currentRound(tournament) < scheduleOf(tournament).swiss && !allHaveMet(field)) return 'swiss';
  return plan.system === 'knockout' || plan.cut > 0 ? 'opening' : null;
}

/** When each player's last match in an arena ended. One who is in a match is not free, at any time. */
function freeSince({ matches }: Tournament): Map<PlayerNumber | null, number> {
  return new Map(
    matches.flatMap(({ players, verdict, since }) => players.map((player) => [player, verdict ? since : Infinity])),
  );
}

/** Those in an arena who have had their break, and are not `busy` in some other game, with how long they have waited. */
export function waitingInArena(tournament: Tournament, busy: readonly PlayerNumber[]): Map<PlayerNumber, number> {
  const { now, endsAt, plan } = tournament;
  const since = freeSince(tournament);
  const free = now < endsAt - LAST_CALL_MS ? activePlayers(tournament).filter((player) => !busy.includes(player)) : [];
  const waited = (player: PlayerNumber): number => now - (since.get(player) ?? 0) - plan.breakSeconds * 1000;
  return new Map(free.filter((player) => waited(player) >= 0).map((player) => [player, waited(player)]));
}

function numbered(round: number, pairs: Pair[]): Pairing[] {
  return pairs.map((players, index) => ({ round, table: index + 1, knockout: false, players }));
}

/** A round robin keeps to its circle whoever leaves, so that those who stay meet once each. */
function swissRound(tournament: Tournament, field: readonly Contender[], round: number): Pair[] {
  const { swiss, roundRobin } = scheduleOf(tournament);
  if (!roundRobin) return swissPairs(field, round, swiss);
  const circle = circleOf(fieldOf(tournament), tournament.matches);
  return withByes(field, circle ? circlePairs(circle, round) : swissPairs(field, round, swiss));
}

/** The next round's pairings. In an arena, each batch of pairings is a round. */
export function nextPairings(tournament: Tournament, busy: readonly PlayerNumber[] = []): Pairing[] {
  const { plan, matches } = tournament;
  const [field, round] = [contenders(tournament), currentRound(tournament) + 1];
  if (plan.system === 'arena') {
    const waits = waitingInArena(tournament, busy);
    const waiting = field.flatMap((one): Waiting[] => {
      const waitedMs = waits.get(one.player);
      return waitedMs === undefined ? [] : [{ ...one, waitedMs }];
    });
    return numbered(round, arenaPairs(waiting, field.length));
  }
  switch (nextRound(tournament)) {
    case 'swiss':
      return numbered(round, swissRound(tournament, field, round));
    case 'opening': {
      const seeds = field.slice(0, plan.system === 'swiss' ? plan.cut : undefined).map(({ player }) => player);
      return openingTables(seeds, matches).map((table) => ({ ...table, round, knockout: true }));
    }
    case 'following': {
      const last = matches.filter((match) => match.round === round - 1);
      return followingTables(last, matches).map((table) => ({ ...table, round, knockout: true }));
    }
    case null:
      return [];
  }
}
