import { arenaPairs, type Waiting } from './arena';
import { followingPairs, openingPairs } from './bracket';
import { historyOf, pairsOf } from './history';
import type { Pair, Pairing, PlayerNumber } from './match';
import type { Contender } from './matching';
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
  if (last?.knockout) return last.table > 1 ? 'following' : null;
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

function numbered(tournament: Tournament, pairs: Pair[], knockout: boolean): Pairing[] {
  return pairs.map((players, index) => ({ round: currentRound(tournament) + 1, table: index + 1, knockout, players }));
}

/** The next round's pairings. In an arena, each batch of pairings is a round. */
export function nextPairings(tournament: Tournament, busy: readonly PlayerNumber[] = []): Pairing[] {
  const { plan, matches } = tournament;
  const [field, round] = [contenders(tournament), currentRound(tournament)];
  if (plan.system === 'arena') {
    const waits = waitingInArena(tournament, busy);
    const waiting = field.flatMap((one): Waiting[] => {
      const waitedMs = waits.get(one.player);
      return waitedMs === undefined ? [] : [{ ...one, waitedMs }];
    });
    return numbered(tournament, arenaPairs(waiting, field.length), false);
  }
  switch (nextRound(tournament)) {
    case 'swiss':
      return numbered(tournament, swissPairs(field, round + 1, scheduleOf(tournament).swiss), false);
    case 'opening': {
      const seeds = field.slice(0, plan.system === 'swiss' ? plan.cut : undefined).map(({ player }) => player);
      return numbered(tournament, openingPairs(seeds, matches), true);
    }
    case 'following': {
      const last = matches.filter((match) => match.round === round);
      return numbered(tournament, followingPairs(last, matches), true);
    }
    case null:
      return [];
  }
}
