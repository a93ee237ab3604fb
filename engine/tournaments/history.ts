import type { Match, Pair, PlayerNumber } from './match';

/** What a pairing must know of a player's matches so far. */
export interface History {
  player: PlayerNumber;
  /** Oldest first. */
  opponents: PlayerNumber[];
  byes: number;
  /** First seats, less second seats. */
  firstSeats: number;
}

export function historyOf(player: PlayerNumber, pairs: readonly Pair[]): History {
  const history: History = { player, opponents: [], byes: 0, firstSeats: 0 };
  for (const [first, second] of pairs) {
    if (first !== player && second !== player) continue;
    if (second === null) {
      history.byes += 1;
    } else {
      history.opponents.push(first === player ? second : first);
      history.firstSeats += first === player ? 1 : -1;
    }
  }
  return history;
}

export function pairsOf(matches: readonly Match[]): Pair[] {
  return matches.map(({ players }) => players);
}

export function meetings(a: History, b: History): number {
  return a.opponents.filter((opponent) => opponent === b.player).length;
}

/** The first seat goes to whoever has had it less. Between equals it goes to each in turn, by how many they have met. */
export function seated(a: History, b: History): Pair {
  const aFirst = a.firstSeats === b.firstSeats ? a.opponents.length % 2 === 0 : a.firstSeats < b.firstSeats;
  return aFirst ? [a.player, b.player] : [b.player, a.player];
}
