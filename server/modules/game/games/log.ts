// Reading and appending a game's log. These are the hottest queries, so they are written by hand, for many games at once.
import { eq, sql } from 'drizzle-orm';
import type { Move, Seat } from '@/engine';
import { asJson, execute, type Queries } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import { SITE_NOW } from '@/server/platform/site-clock';
import type { Game, Timing } from './game';
import { opening } from './position';
import { games, seats, TERMS } from './tables';

type TimingRow = Omit<Timing, 'expiresAt'> & { remainingMs: number };

/** The offer in `live_games` lapses when the turn after the one in which it was made ends. */
const OFFER_IS_RECENT = sql`live_games.turn <= live_games.offer_turn + 1`;
export const OFFER_STANDS = sql`(not live_games.offer_declined and ${OFFER_IS_RECENT})`;

const TIMING = sql`json_build_object(
  'turn', live_games.turn,
  'remainingMs', live_games.deadline - ${SITE_NOW},
  'banksMs', array[live_games.bank_ms_0, live_games.bank_ms_1],
  'drawOffer', case when ${OFFER_STANDS} then live_games.offer_seat end,
  'drawDeclined', case when live_games.offer_declined and ${OFFER_IS_RECENT} then live_games.offer_seat end)`;

function toTiming(row: TimingRow | null): Timing | null {
  if (!row) return null;
  const { remainingMs, ...rest } = row;
  return { ...rest, expiresAt: performance.now() + remainingMs };
}

/** A game at its opening, before its log is read. */
export async function readOpening(db: Queries, id: string): Promise<Game> {
  const rows = await db
    .select({
      terms: TERMS,
      game: { clock: games.clock, days: games.days, setup: games.setup },
      accountId: seats.accountId,
      botLevel: seats.botLevel,
    })
    .from(games)
    .innerJoin(seats, eq(seats.gameId, games.id))
    .where(eq(games.id, id))
    .orderBy(seats.seat);
  const [first] = rows;
  if (!first) throw new Refusal('NOT_FOUND', 'no-such-game', 'There is no such game.');
  return {
    id,
    terms: first.terms,
    ...first.game,
    accountIds: rows.map((row) => row.accountId),
    botLevels: rows.map((row) => row.botLevel),
    log: [],
    head: opening(first.game.setup),
    awaitedSince: [performance.now(), null],
    timing: null,
  };
}

export interface News {
  id: string;
  /** The seq that `moves` follow. */
  after: number;
  moves: Move[];
  timing: Timing | null;
}

/** What the database holds beyond what each of these games knows, from one snapshot. */
export async function readNewMoves(db: Queries, known: Game[]): Promise<News[]> {
  const heads = asJson(known.map(({ id, head }) => ({ id, after: head.seq })));
  const rows = await execute<{ id: string; after: number; moves: Move[] | null; timing: TimingRow | null }>(
    db,
    sql`select head.id, head.after,
      (select json_agg(
          json_build_object('author', coalesce(to_json(author), '"server"'), 'command', command) order by seq)
        from moves where game_id = head.id and seq > head.after) as moves,
      (select ${TIMING} from live_games where game_id = head.id) as timing
    from json_to_recordset(${heads}) as head(id text, after integer)`,
  );
  return rows.map((row) => ({ ...row, moves: row.moves ?? [], timing: toTiming(row.timing) }));
}

export interface LogEntry {
  gameId: string;
  seq: number;
  move: Move;
  /** Set if the move begins a turn, which restarts the clock. */
  begins?: { turn: number; active: Seat; turnMs: number };
}

/** The games whose entry was written, each with its new timing if a turn began. The others lost to another writer. */
export async function appendEntries(db: Queries, entries: LogEntry[]): Promise<Map<string, Timing | null>> {
  const rows = entries.map(({ gameId, seq, move, begins }) => ({
    game_id: gameId,
    seq,
    author: move.author === 'server' ? null : move.author,
    command: move.command,
    turn: begins?.turn,
    active: begins?.active,
    turn_ms: begins?.turnMs,
  }));
  const left = sql`greatest(0, deadline - ${SITE_NOW})`;
  // Rows go in by game, so that two servers' batches cannot deadlock.
  const written = await execute<{ game_id: string; timing: TimingRow | null }>(
    db,
    sql`with entry as (
      select * from json_to_recordset(${asJson(rows)}) as entry(
        game_id text, seq integer, author smallint, command jsonb, turn integer, active smallint, turn_ms integer)
    ), written as (
      insert into moves (game_id, seq, author, command)
      select game_id, seq, author, command from entry order by game_id
      on conflict do nothing returning game_id
    ), restarted as (
      update live_games set
        turn = entry.turn,
        active = entry.active,
        bank_ms_0 = case entry.active when 1 then least(bank_ms_0, ${left}) else bank_ms_0 end,
        bank_ms_1 = case entry.active when 0 then least(bank_ms_1, ${left}) else bank_ms_1 end,
        deadline = ${SITE_NOW} + entry.turn_ms + case entry.active when 0 then bank_ms_0 else bank_ms_1 end
      from entry
      where live_games.game_id = any(array(select game_id from written))
        and live_games.game_id = entry.game_id and entry.turn is not null
      returning live_games.game_id, ${TIMING} as timing
    )
    select game_id, timing from written left join restarted using (game_id)`,
  );
  return new Map(written.map((row) => [row.game_id, toTiming(row.timing)]));
}
