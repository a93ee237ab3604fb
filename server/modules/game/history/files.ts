// Finished games as game files, a few at a time, so that a download of any length holds little memory.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { and, eq, gt, isNotNull, notExists } from 'drizzle-orm';
import { writeGameLine } from '@/engine/files';
import { accounts } from '@/server/modules/account';
import type { Services } from '@/server/modules/module';
import { Refusal } from '@/server/platform/refusal';
import { games, seats } from '../games';
import { listGames } from './list';
import type { HistoryQuery } from './query';
import { readReplay } from './replay';

const GAMES_AT_ONCE = 10;

export interface GameFiles {
  /** Each is one line. There may be none, though more are to come. */
  files: string[];
  nextCursor: string | null;
}

/** A game whose replay the reader can't open, as in an event that still hides its decks, is left out. */
async function filesOf(services: Services, rows: { id: string }[], readerId?: string): Promise<string[]> {
  const files = [];
  for (const { id } of rows) {
    // A replay plays the whole game, so let waiting moves through first.
    await nextTurn();
    const replay = await readReplay(services, id, readerId).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
    });
    if (replay?.record) files.push(writeGameLine(replay.record));
  }
  return files;
}

/** An account's own games, newest first. */
export async function ownGameFiles(
  services: Services,
  accountId: string,
  query: Pick<HistoryQuery, 'cursor' | 'from'>,
): Promise<GameFiles> {
  const page = await listGames(services.db, accountId, accountId, { ...query, limit: GAMES_AT_ONCE });
  return { files: await filesOf(services, page.games, accountId), nextCursor: page.nextCursor };
}

/** The site's games in which nobody is private, in the order of their ids. */
export async function publicGameFiles(services: Services, after = ''): Promise<GameFiles> {
  const { db } = services;
  const privateSeats = db
    .select()
    .from(seats)
    .innerJoin(accounts, and(eq(accounts.id, seats.accountId), accounts.privateHistory))
    .where(eq(seats.gameId, games.id));
  const rows = await db
    .select({ id: games.id })
    .from(games)
    .where(and(gt(games.id, after), isNotNull(games.endedAt), notExists(privateSeats)))
    .orderBy(games.id)
    .limit(GAMES_AT_ONCE);
  return { files: await filesOf(services, rows), nextCursor: rows[GAMES_AT_ONCE - 1]?.id ?? null };
}
