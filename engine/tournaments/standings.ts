import { byPlayer, type Match, type PlayerNumber, playersOf, scoreOf, winnerOf } from './match';
import { POINTS } from './plan';

/** No opponent counts for less than this, so that meeting someone who lost everything is no great harm. */
const LEAST_SHARE = 1 / 3;

interface MatchTally {
  wins: number;
  losses: number;
  draws: number;
  gamePoints: number;
  games: number;
  opponents: PlayerNumber[];
}

export interface Standing extends Pick<MatchTally, 'wins' | 'losses' | 'draws'> {
  player: PlayerNumber;
  points: number;
  /** The tie-breaks, in order, each from 0 to 1: opponents' share of match points, own share of game points, and theirs. */
  opponentMatches: number;
  ownGames: number;
  opponentGames: number;
}

/** The games that count for a side: those played, or else one for the verdict, as for a bye or a ruling. */
function gamesOf(match: Match, side: 0 | 1): { won: number; drawn: number; all: number } {
  const { verdict, games, players } = match;
  if (verdict?.by === 'play' || (verdict?.by === 'time' && games.length > 0)) {
    const score = scoreOf(match);
    return { won: score[side], drawn: games.length - score[0] - score[1], all: games.length };
  }
  return { won: Number(winnerOf(match) === players[side]), drawn: Number(verdict?.outcome === 'draw'), all: 1 };
}

export function tallyOf(player: PlayerNumber, own: readonly Match[]): MatchTally {
  const tally: MatchTally = { wins: 0, losses: 0, draws: 0, gamePoints: 0, games: 0, opponents: [] };
  for (const match of own) {
    if (!match.verdict) continue;
    if (match.verdict.outcome === 'draw') tally.draws += 1;
    else tally[winnerOf(match) === player ? 'wins' : 'losses'] += 1;
    const { won, drawn, all } = gamesOf(match, match.players[0] === player ? 0 : 1);
    tally.gamePoints += POINTS.win * won + POINTS.draw * drawn;
    tally.games += all;
    tally.opponents.push(...playersOf(match).filter((other) => other !== player));
  }
  return tally;
}

const pointsOf = ({ wins, draws }: MatchTally): number => POINTS.win * wins + POINTS.draw * draws;
const share = (points: number, played: number): number => (played === 0 ? 0 : points / (POINTS.win * played));
const matchShare = (tally: MatchTally): number => share(pointsOf(tally), tally.wins + tally.losses + tally.draws);
const gameShare = ({ gamePoints, games }: MatchTally): number => share(gamePoints, games);

/** Rounded, so that sums which are equal on paper tie here too. */
function average(shares: number[]): number {
  const sum = shares.reduce((total, each) => total + Math.max(LEAST_SHARE, each), 0);
  return shares.length === 0 ? 0 : Math.round((1e6 * sum) / shares.length) / 1e6;
}

/** Best first, by points and then by the tie-breaks. Those who are still level stay in the order of `players`. */
export function pointsTable(players: readonly PlayerNumber[], matches: readonly Match[]): Standing[] {
  const matchesOf = byPlayer(matches);
  const tallies = new Map(players.map((player) => [player, tallyOf(player, matchesOf(player))]));
  return [...tallies]
    .map(([player, tally]) => {
      const opponents = tally.opponents.flatMap((opponent) => tallies.get(opponent) ?? []);
      return {
        player,
        points: pointsOf(tally),
        wins: tally.wins,
        losses: tally.losses,
        draws: tally.draws,
        opponentMatches: average(opponents.map(matchShare)),
        ownGames: gameShare(tally),
        opponentGames: average(opponents.map(gameShare)),
      };
    })
    .sort(
      (a, b) =>
        b.points - a.points ||
        b.opponentMatches - a.opponentMatches ||
        b.ownGames - a.ownGames ||
        b.opponentGames - a.opponentGames,
    );
}
