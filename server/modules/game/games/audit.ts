import { gt, inArray, sql } from 'drizzle-orm';
import { type Move, positionHash, replay } from '@/engine';
import { execute, type Queries } from '@/server/platform/db';
import { games, moves } from './tables';

const GAMES_PER_READ = 200;

function faultOf(game: typeof games.$inferSelect, rows: (typeof moves.$inferSelect)[]): string | null {
  if (rows.some(({ seq }, index) => seq !== index + 1)) return 'has a gap in its log';
  const replayed = replay(
    game.setup,
    rows.map(({ author, command }): Move => ({ author: author ?? 'server', command })),
  );
  if (!replayed.ok) return `does not replay past move ${replayed.index}: ${replayed.refusal.message}`;
  const { result } = replayed.state;
  if ((result?.reason ?? null) !== game.reason || (result?.winner ?? null) !== game.winner) return 'has another result';
  return result && positionHash(replayed.state) !== game.hash ? 'does not replay to its hash' : null;
}

async function auditLogs(db: Queries): Promise<string[]> {
  const problems: string[] = [];
  for (let after: string | undefined = ''; after !== undefined;) {
    const page = await db.select().from(games).where(gt(games.id, after)).orderBy(games.id).limit(GAMES_PER_READ);
    const ids: string[] = page.map(({ id }) => id);
    const rows = await db.select().from(moves).where(inArray(moves.gameId, ids)).orderBy(moves.seq);
    for (const game of page) {
      const fault = faultOf(
        game,
        rows.filter(({ gameId }) => gameId === game.id),
      );
      if (fault) problems.push(`Game ${game.id} ${fault}.`);
    }
    after = ids.at(-1);
  }
  return problems;
}

/** Replays every game, and checks that each was ended whole. Pass a transaction that sees one snapshot. */
export async function auditGames(db: Queries): Promise<string[]> {
  const rows = await execute<{ problem: string }>(
    db,
    sql`select 'Game ' || id || ' is only partly ended.' as problem from games
      where (ended_at is null) <> exists (select from live_games where game_id = id)
        or (ended_at is null and pace = 'live') <> exists (select from engagements where game_id = id)
        or exists (select from seats where game_id = id and (seats.outcome is null) <> (games.ended_at is null))`,
  );
  return [...(await auditLogs(db)), ...rows.map(({ problem }) => problem)];
}
