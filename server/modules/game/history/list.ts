import { and, desc, eq, gte, isNotNull, lt, ne, type SQL, sql } from 'drizzle-orm';
import type { Result, Seat } from '@/engine';
import { accounts } from '@/server/modules/account';
import type { Database, Queries } from '@/server/platform/db';
import { games, type Mode, type SeatOutcome, seats } from '../games';
import { type ShownName, nameFor, NAMING_COLUMNS } from './naming';
import { across, againstOpponent } from './opponents';
import { cursorAt, type HistoryQuery, historyQuery, LARGEST_PAGE } from './query';

export interface HistoryGame {
  id: string;
  result: SeatOutcome;
  reason: Result['reason'];
  opponent: ShownName;
  deck: { id: string | null; name: string };
  mode: Mode;
  seat: Seat;
  turns: number;
  seconds: number;
  /** After the game. Both are null unless it was ranked. */
  rating: number | null;
  ratingChange: number | null;
  endedAt: string;
}

export interface HistoryPage {
  games: HistoryGame[];
  nextCursor: string | null;
}

/** A page of an account's finished games, newest first, as `readerId` may see it. */
export async function listGames(
  db: Database,
  accountId: string,
  readerId: string | undefined,
  query: HistoryQuery,
): Promise<HistoryPage> {
  // A player knows whom they played, and so does that opponent. Nobody else learns a private player's name.
  const knows = (opponentId: string | null): boolean => readerId === accountId || readerId === opponentId;
  const against =
    query.opponent === undefined ? undefined : await againstOpponent(db, accountId, query.opponent, knows);
  if (against === null) return { games: [], nextCursor: null };

  const rows = await db.transaction(async (tx) => {
    // The planner multiplies the odds of the account and of its deck, expects a handful of rows, and would fetch and
    // sort every game of that deck. Without sorting, it has to walk an index in order, and stops after one page.
    await tx.execute(sql`set local enable_sort = off`);
    return selectGames(tx, [eq(seats.accountId, accountId), against, ...conditions(query)], query.limit + 1);
  });

  const page = rows
    .slice(0, query.limit)
    .map(({ own, account, botLevel, character, startedAt, endedAt, ...ending }) => ({
      id: own.gameId,
      ...ending,
      opponent: nameFor(account, { botLevel, character }, knows(own.opponentId)),
      deck: { id: own.deckId, name: own.deckName },
      mode: own.mode,
      seat: own.seat,
      seconds: Math.round((endedAt.getTime() - startedAt.getTime()) / 1000),
      rating: own.rating,
      ratingChange: own.ratingChange,
      endedAt: endedAt.toISOString(),
    }));
  const last = page.at(-1);
  return { games: page, nextCursor: last && rows.length > page.length ? cursorAt(last) : null };
}

function selectGames(db: Queries, where: (SQL | undefined)[], limit: number) {
  return db
    .select({
      own: seats,
      account: NAMING_COLUMNS,
      botLevel: across.botLevel,
      character: across.character,
      // A game's ending is stored whole, so these are never null once its seats have ended.
      reason: sql<Result['reason']>`${games.reason}`,
      result: sql<SeatOutcome>`${seats.outcome}`,
      turns: sql<number>`${games.turns}`,
      endedAt: sql`${seats.endedAt}`.mapWith(games.startedAt),
      startedAt: games.startedAt,
    })
    .from(seats)
    .innerJoin(games, eq(games.id, seats.gameId))
    .innerJoin(across, and(eq(across.gameId, seats.gameId), ne(across.seat, seats.seat)))
    .leftJoin(accounts, eq(accounts.id, across.accountId))
    .where(and(isNotNull(seats.endedAt), ...where))
    .orderBy(desc(seats.endedAt), desc(seats.gameId))
    .limit(limit);
}

function conditions({ result, mode, deckId, from, before, cursor }: HistoryQuery): (SQL | undefined)[] {
  return [
    result && eq(seats.outcome, result),
    mode && eq(seats.mode, mode),
    deckId ? eq(seats.deckId, deckId) : undefined,
    from && gte(seats.endedAt, from),
    before && lt(seats.endedAt, before),
    cursor ? sql`(${seats.endedAt}, ${seats.gameId}) < (${cursor.endedAt.toISOString()}, ${cursor.id})` : undefined,
  ];
}

/** All of an account's finished games, for its owner. */
export async function exportHistory(db: Database, accountId: string): Promise<HistoryGame[]> {
  const all: HistoryGame[] = [];
  let cursor: string | null = null;
  do {
    const page = await listGames(db, accountId, accountId, historyQuery.parse({ cursor, limit: LARGEST_PAGE }));
    all.push(...page.games);
    cursor = page.nextCursor;
  } while (cursor);
  return all;
}
