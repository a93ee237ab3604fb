import { and, desc, eq, sql } from 'drizzle-orm';
import { accounts, type Looks } from '@/server/modules/account';
import { execute, only, type Queries } from '@/server/platform/db';
import { seasonAt } from './score';
import { seasonGames, seasonScores } from './tables';

const BOARD_SIZE = 100;

export type SeasonScore = Pick<typeof seasonScores.$inferSelect, 'season' | 'points' | 'games'>;

export interface SeasonBoard {
  season: string;
  /** Null for a season that is over. */
  remainingMs: number | null;
  /** The present one, and every other in which anyone played, newest first. */
  seasons: string[];
  players: (Omit<SeasonScore, 'season'> & Pick<Looks, 'portrait'> & { name: string })[];
  mine: SeasonScore | null;
}

/** Newest first. */
export function seasonsOf(db: Queries, accountId: string): Promise<SeasonScore[]> {
  const { season, points, games } = seasonScores;
  return db
    .select({ season, points, games })
    .from(seasonScores)
    .where(eq(seasonScores.accountId, accountId))
    .orderBy(desc(season));
}

export interface SeasonResult {
  change: number;
  capped: boolean;
  /** After the game. */
  points: number;
}

/** What a game did to the account's points. Null if it did not count for a season. */
export async function seasonResultOf(db: Queries, accountId: string, gameId: string): Promise<SeasonResult | null> {
  const [game] = await db
    .select()
    .from(seasonGames)
    .where(and(eq(seasonGames.accountId, accountId), eq(seasonGames.gameId, gameId)));
  return game && game.points !== null ? { change: game.change, capped: game.capped, points: game.points } : null;
}

/** What each of the account's games did to its points. */
export function exportSeasonGames(
  db: Queries,
  accountId: string,
): Promise<{ gameId: string; season: string; change: number }[]> {
  const { gameId, season, change } = seasonGames;
  return db
    .select({ gameId, season, change })
    .from(seasonGames)
    .where(eq(seasonGames.accountId, accountId))
    .orderBy(season, gameId);
}

/** Without `asked`, the present season's. */
export async function seasonBoard(db: Queries, readerId: string | undefined, asked?: string): Promise<SeasonBoard> {
  const present = only(
    await execute<{ season: string; remainingMs: number }>(
      db,
      sql`select ${seasonAt(sql`now()`)} as season,
          date_part('epoch', date_trunc('month', utc) + interval '1 month' - utc) * 1000 as "remainingMs"
        from timezone('UTC', now()) as utc`,
    ),
  );
  const season = asked ?? present.season;
  const { points, games } = seasonScores;
  const played = await db.selectDistinct({ season: seasonScores.season }).from(seasonScores);
  const own = readerId ? await seasonsOf(db, readerId) : [];
  return {
    season,
    remainingMs: season === present.season ? present.remainingMs : null,
    seasons: [...new Set([present, ...played].map((each) => each.season))].sort().reverse(),
    players: await db
      .select({ name: accounts.name, portrait: accounts.portrait, points, games })
      .from(seasonScores)
      .innerJoin(accounts, and(eq(accounts.id, seasonScores.accountId), eq(accounts.status, 'active')))
      .where(eq(seasonScores.season, season))
      .orderBy(desc(points), games, accounts.nameKey)
      .limit(BOARD_SIZE),
    mine: own.find((score) => score.season === season) ?? null,
  };
}
