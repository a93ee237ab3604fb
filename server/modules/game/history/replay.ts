import { eq } from 'drizzle-orm';
import type { Move, Result, Seat } from '@/engine';
import { concealDeck, findFault, type GameRecord } from '@/engine/files';
import { accounts } from '@/server/modules/account';
import type { Services } from '@/server/modules/module';
import { only, type Queries } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import { games, type Mode, modeOf, moves, seats } from '../games';
import { type ShownName, nameFor, NAMING_COLUMNS } from './naming';

export interface ReplayPlayer extends ShownName {
  /** These three are null for a private player, and the last two also outside ranked games. */
  deckName: string | null;
  rating: number | null;
  ratingChange: number | null;
}

export interface Replay {
  players: [ReplayPlayer, ReplayPlayer];
  /** The reader's seat, if they played. */
  seat: Seat | null;
  mode: Mode;
  result: Result;
  turns: number;
  endedAt: string;
  /** Null if the stored moves no longer lead to the stored end. */
  record: GameRecord | null;
}

/** A finished game, as `readerId` may see it. */
export async function readReplay(
  { db, log, modules }: Services,
  gameId: string,
  readerId: string | undefined,
): Promise<Replay> {
  const [game] = await db.select().from(games).where(eq(games.id, gameId));
  if (!game) throw new Refusal('NOT_FOUND', 'no-such-game', 'There is no such game.');
  const { setup, winner, reason, turns, hash } = game;
  if (game.endedAt === null || reason === null || turns === null || hash === null) {
    throw new Refusal(
      'PRECONDITION_FAILED',
      'game-not-over',
      'This game is still being played. Its replay opens when it ends.',
    );
  }

  for (const { guardReplay } of modules) await guardReplay?.(db, game);

  const seated = await readSeats(db, gameId, readerId);
  const players: Replay['players'] = [only(seated).player, only(seated.slice(1)).player];
  const ending = { mode: modeOf(game), result: { winner, reason }, endedAt: game.endedAt.toISOString() };
  const whole: GameRecord = {
    ...ending,
    players: [players[0].name, players[1].name],
    setup,
    moves: await readMoves(db, gameId),
    hash,
  };

  const fault = findFault(whole);
  if (fault) log.error({ gameId, fault }, 'A stored game does not replay to its hash');
  const concealed = seated.filter(({ hidden }) => hidden).map(({ seat }) => seat);
  return {
    ...ending,
    players,
    seat: seated.find(({ own }) => own)?.seat ?? null,
    turns,
    record: fault ? null : concealed.reduce(concealDeck, whole),
  };
}

async function readSeats(db: Queries, gameId: string, readerId: string | undefined) {
  const rows = await db
    .select({ row: seats, account: NAMING_COLUMNS })
    .from(seats)
    .leftJoin(accounts, eq(accounts.id, seats.accountId))
    .where(eq(seats.gameId, gameId))
    .orderBy(seats.seat);
  return rows.map(({ row, account }) => {
    const { seat, accountId, deckName, rating, ratingChange } = row;
    const own = accountId === readerId;
    const hidden = Boolean(account?.privateHistory) && !own;
    const details = hidden ? { deckName: null, rating: null, ratingChange: null } : { deckName, rating, ratingChange };
    return { seat, own, hidden, player: { ...nameFor(account, row, own), ...details } };
  });
}

async function readMoves(db: Queries, gameId: string): Promise<Move[]> {
  const rows = await db.select().from(moves).where(eq(moves.gameId, gameId)).orderBy(moves.seq);
  return rows.map(({ author, command }) => ({ author: author ?? 'server', command }));
}
