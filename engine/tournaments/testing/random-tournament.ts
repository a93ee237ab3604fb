import { type Random, seededRandom } from '../../rules/random';
import { type Match, type PlayerNumber, playersOf, verdictByForfeit } from '../match';
import { nextPairings } from '../pairings';
import type { Plan } from '../plan';
import type { EntryStatus, Tournament } from '../tournament';
import { played, tournamentOf } from './run';

export interface Mishaps {
  /** Each is a chance: for a player in a round, or for a round. */
  leave?: number;
  comeBack?: number;
  drop?: number;
  ban?: number;
  noShow?: number;
  late?: number;
  endNow?: number;
}

type Entry = { player: PlayerNumber; status: EntryStatus; banned?: boolean };

function befall(entry: Entry, random: Random, { leave = 0, comeBack = 0, drop = 0, ban = 0 }: Mishaps): void {
  if (random() < ban) Object.assign(entry, { status: 'left', banned: true });
  else if (random() < drop) entry.status = 'removed';
  else if (entry.status === 'in' && random() < leave) entry.status = 'left';
  else if (entry.status !== 'removed' && !entry.banned && random() < comeBack) entry.status = 'in';
}

/** A Swiss or a knockout, run to its end. `satDown` are those who really played a match. */
export function randomEvent(seed: number, players: number, plan: Partial<Plan>, mishaps: Mishaps) {
  const random = seededRandom(seed);
  const tournament = tournamentOf(players, plan);
  const entries: Entry[] = tournament.entries;
  const satDown = new Set<PlayerNumber>();

  function play(match: Match): Match {
    for (const entry of entries.filter(({ player, status }) => match.players.includes(player) && status === 'in')) {
      if (random() < (mishaps.noShow ?? 0)) entry.status = 'absent';
    }
    const verdict = verdictByForfeit(match, (player) => entries[player - 1]!.status !== 'in');
    if (verdict) return { ...match, games: [], verdict };
    playersOf(match).forEach((player) => satDown.add(player));
    const outcome = !match.knockout && random() < 0.1 ? 'draw' : random() < 0.5 ? 'first' : 'second';
    return played(match.round, match.players, outcome, match.table, match.knockout);
  }

  for (let ending = false; !ending;) {
    const pairings = nextPairings(tournament);
    ending = pairings.length === 0 || random() < (mishaps.endNow ?? 0);
    for (const { round, players, table, knockout } of pairings) {
      const match = played(round, players, null, table, knockout);
      tournament.matches.push(match.verdict || (ending && random() < 0.6) ? match : play(match));
    }
    for (const entry of entries) befall(entry, random, mishaps);
    if (!ending && random() < (mishaps.late ?? 0)) entries.push({ player: entries.length + 1, status: 'in' });
  }
  return { ...({ ...tournament, entries, stage: 'finished' } satisfies Tournament), satDown };
}
