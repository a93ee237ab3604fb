// Who takes which place. A place is earned by playing, and is lost by being dropped or banned.
import { byPlayer, type Match, type PlayerNumber, playersOf, winnerOf } from './match';
import { pointsTable, type Standing, tallyOf } from './standings';
import { fieldOf, type Tournament } from './tournament';

export interface PlacedStanding extends Standing {
  /** Null for a player who takes no place. */
  place: number | null;
}

const isBye = ({ players }: Match): boolean => players[1] === null;

/** A bye counts once the rest of its round is decided. Until then it would put a player ahead of those still playing. */
function counted(matches: readonly Match[]): Match[] {
  const unfinished = new Set(matches.filter(({ verdict }) => !verdict).map(({ round }) => round));
  return matches.filter((match) => !(isBye(match) && unfinished.has(match.round)));
}

/** How far each player got in a bracket. Someone whose match is unfinished is ahead of that round's losers. */
function progress(bracket: readonly Match[]): Map<PlayerNumber, number> {
  const within = (match: Match, player: PlayerNumber): number =>
    match.verdict ? Number(winnerOf(match) === player) : 0.5;
  return new Map(
    bracket.flatMap((match) => playersOf(match).map((player) => [player, match.round + within(match, player)])),
  );
}

/** Whoever got further in a bracket comes first. A cut's matches are in a player's record, but add no points. */
function byResults(tournament: Tournament): Standing[] {
  const matches = counted(tournament.matches);
  const swiss = matches.filter(({ knockout }) => !knockout);
  const bracket = tournament.matches.filter(({ knockout }) => knockout);
  const reached = progress(bracket);
  const matchesOf = byPlayer(matches);
  // Without a Swiss the byes fell by lot, so a player who won a match to get as far has done more.
  const lucky = new Set(swiss.length > 0 ? [] : bracket.filter(isBye).flatMap(playersOf));
  return pointsTable(fieldOf(tournament), swiss.length > 0 ? swiss : matches)
    .map((standing) => {
      if (!reached.has(standing.player)) return standing;
      const { wins, losses } = tallyOf(standing.player, matchesOf(standing.player));
      return { ...standing, wins, losses };
    })
    .sort(
      ({ player: a }, { player: b }) =>
        (reached.get(b) ?? 0) - (reached.get(a) ?? 0) || Number(lucky.has(a)) - Number(lucky.has(b)),
    );
}

/** Whether both players sat down to it, or the organiser has given it a result as if they had. */
function wasPlayed(match: Match): boolean {
  const { verdict, games } = match;
  if (!verdict || isBye(match)) return false;
  return games.length > 1 || (verdict.by !== 'forfeit' && verdict.outcome !== 'neither');
}

/** A player who had nobody to play, through a forfeit or a bye in a Swiss, has earned a place unless they missed a match too. */
function hasEarnedPlace(player: PlayerNumber, matches: readonly Match[]): boolean {
  const own = matches.filter(({ verdict }) => verdict);
  if (own.some(({ knockout, verdict }) => knockout && verdict?.outcome === 'neither')) return false;
  if (own.some(wasPlayed)) return true;
  return own.every((match) => winnerOf(match) === player) && own.some((match) => !(match.knockout && isBye(match)));
}

export function isDisqualified({ status, banned = false }: Tournament['entries'][number]): boolean {
  return banned || status === 'removed';
}

/** Best first, and then those without a place. Until the event has finished, anyone may yet earn one. */
export function standingsOf(tournament: Tournament): PlacedStanding[] {
  const out = new Set(tournament.entries.filter(isDisqualified).map(({ player }) => player));
  const matchesOf = byPlayer(counted(tournament.matches));
  const isPlaced = ({ player }: Standing): boolean =>
    !out.has(player) && (tournament.stage !== 'finished' || hasEarnedPlace(player, matchesOf(player)));
  const standings = byResults(tournament);
  return [
    ...standings.filter(isPlaced).map((standing, index) => ({ ...standing, place: index + 1 })),
    ...standings.filter((standing) => !isPlaced(standing)).map((standing) => ({ ...standing, place: null })),
  ];
}
