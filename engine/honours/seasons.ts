/** A win earns as many points as it earns rating, up to `mostForWin`, so the guards against boosting hold here too. */
export const SEASON_POINTS = { mostForWin: 10, forLoss: 4 };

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
