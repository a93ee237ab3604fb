// The decks and moves of an account's games. They can be far larger than all the rest of its export, so they come in parts.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { and, eq, gt, inArray } from 'drizzle-orm';
import type { Copy, Move, Seat, Setup } from '@/engine';
import { concealDeck, findFault } from '@/engine/files';
import { accounts } from '@/server/modules/account';
import type { Services } from '@/server/modules/module';
import type { Queries } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import { games, moves as movesTable, seats } from '../games';

const GAMES_AT_ONCE = 10;
/** A part ends with the games that bring it to this size as JSON. */
const PART_BYTES = 3e6;

interface ExportedGame {
  id: string;
  seat: Seat;
  /** The account's own cards, sorted. */
  deck: Copy[];
  /** Without a `setup`, only the account's own, because an opponent's can tell of hidden cards. */
  moves: Move[];
  /** Both shuffles, as the game's replay shows them. Null while the game has no replay. */
  setup: Setup | null;
}

export interface ExportedGames {
  games: ExportedGame[];
  /** What to ask for the next part after. Null in the last. */
  next: string | null;
}

function readGames(db: Queries, accountId: string, after: string) {
  return db
    .select({ game: games, seat: seats.seat, privateOpponent: accounts.privateHistory })
    .from(seats)
    .innerJoin(games, eq(games.id, seats.gameId))
    .leftJoin(accounts, eq(accounts.id, seats.opponentId))
    .where(and(eq(seats.accountId, accountId), gt(seats.gameId, after)))
    .orderBy(seats.gameId)
    .limit(GAMES_AT_ONCE);
}

type GameRow = Awaited<ReturnType<typeof readGames>>[number];

async function shownSetup(
  { db, modules }: Services,
  { game, seat, privateOpponent }: GameRow,
  moves: Move[],
): Promise<Setup | null> {
  const { setup, winner, reason, hash } = game;
  if (reason === null || hash === null) return null;
  try {
    for (const { guardReplay } of modules) await guardReplay?.(db, game);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
  if (!privateOpponent) return setup;
  // Concealing replays the whole game, so yield to the event loop first and let waiting moves through.
  await nextTurn();
  const record = {
    players: ['', ''] satisfies [string, string],
    mode: null,
    endedAt: null,
    setup,
    moves,
    result: { winner, reason },
    hash,
  };
  return findFault(record) ? null : concealDeck(record, seat === 0 ? 1 : 0).setup;
}

/** The games whose ids follow `after`, finished or not, for as long as there is room. */
export async function exportPlayed(services: Services, accountId: string, after = ''): Promise<ExportedGames> {
  const { db } = services;
  const played: ExportedGame[] = [];
  for (let bytes = 0; bytes < PART_BYTES;) {
    const rows = await readGames(db, accountId, played.at(-1)?.id ?? after);
    const ids = rows.map(({ game }) => game.id);
    const logs = await db.select().from(movesTable).where(inArray(movesTable.gameId, ids)).orderBy(movesTable.seq);
    for (const row of rows) {
      const { id, setup } = row.game;
      const { seat } = row;
      const moves = logs.flatMap(({ gameId, author, command }): Move[] =>
        gameId === id ? [{ author: author ?? 'server', command }] : [],
      );
      const deck = setup.decks[seat].cards.toSorted(
        (a, b) => a.card.localeCompare(b.card) || a.finish.localeCompare(b.finish),
      );
      const shown = await shownSetup(services, row, moves);
      const game = {
        id,
        seat,
        deck,
        moves: shown ? moves : moves.filter(({ author }) => author === seat),
        setup: shown,
      };
      played.push(game);
      bytes += JSON.stringify(game).length;
    }
    if (rows.length < GAMES_AT_ONCE) return { games: played, next: null };
  }
  return { games: played, next: played.at(-1)?.id ?? null };
}
