/** Each is reached at `points`, is never lost within its season, and pays `packs` when the season closes. */
export const RANKS = [
  { name: 'Ember', points: 0, packs: 0 },
  { name: 'Copper', points: 30, packs: 1 },
  { name: 'Silver', points: 80, packs: 2 },
  { name: 'Gold', points: 160, packs: 3 },
  { name: 'Archmage', points: 300, packs: 5 },
] as const;

export type Rank = (typeof RANKS)[number];

export function rankAt(points: number): Rank {
  return RANKS.findLast((rank) => rank.points <= points) ?? RANKS[0];
}

/** One opponent can give no more than the first rank that pays, so two accounts cannot lift each other further. */
export const SEASON_POINTS = { mostForWin: 10, forLoss: 4, mostFromOpponent: RANKS[1].points };

/** One player's side of a rated game. */
export interface SeasonGame {
  /** The player's points before it. */
  points: number;
  /** What this season's earlier games against the same opponent gave, less what they cost. */
  fromOpponent: number;
  ratingChange: number;
  lost: boolean;
}

/**
 * What a game does to a player's points. It earns as many as it earns rating, so the guards against boosting hold here
 * too. `capped` says that it would have earned more against another opponent.
 */
export function seasonChange(game: SeasonGame): { change: number; capped: boolean } {
  const { points, fromOpponent, ratingChange, lost } = game;
  const { mostForWin, forLoss, mostFromOpponent } = SEASON_POINTS;
  if (lost) return { change: Math.max(-forLoss, rankAt(points).points - points), capped: false };
  const earned = Math.min(Math.max(ratingChange, 0), mostForWin);
  const change = Math.min(earned, Math.max(mostFromOpponent - fromOpponent, 0));
  return { change, capped: change < earned };
}
