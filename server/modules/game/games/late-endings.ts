// What a game's end brings that can wait a moment, such as statistics. The ending stores a note of it, and a job applies
// many notes at once. A note is deleted by the transaction that applies it, so each is applied exactly once.
import { sql } from 'drizzle-orm';
import { lockAccounts } from '@/server/modules/account';
import type { Services } from '@/server/modules/module';
import { execute, type Transaction } from '@/server/platform/db';
import type { FinishedGame } from './finished';

const GAMES_AT_ONCE = 100;
const JOB_LOCK = 0x50d2;

export interface LateEnding<Note> {
  /** Notes are stored under it, so it never changes. */
  name: string;
  /** All that `apply` will need and cannot read from the database, as JSON. Null if there is nothing to do. */
  note(game: FinishedGame): Note | null;
  /** The players' accounts are locked, and some may have been deleted since. */
  apply(tx: Transaction, ended: { gameId: string; note: Note }[]): Promise<void>;
}

const lateEndingsOf = (modules: Services['modules']): LateEnding<unknown>[] =>
  modules.flatMap(({ lateEndings = [] }) => lateEndings);

export function notesOn(modules: Services['modules'], game: FinishedGame): Record<string, unknown> {
  return Object.fromEntries(lateEndingsOf(modules).map((ending) => [ending.name, ending.note(game)]));
}

/** Gives how many games it took. One server does this at a time, so two batches never contend for the same counts. */
async function applyBatch(tx: Transaction, modules: Services['modules']): Promise<number> {
  const taken = await execute<{ gameId: string; notes: Record<string, unknown>; accountIds: (string | null)[] }>(
    tx,
    sql`with taken as (
      delete from late_endings where (select pg_try_advisory_xact_lock(${JOB_LOCK}, 0)) and game_id in (
        select game_id from late_endings join games on id = game_id order by ended_at limit ${GAMES_AT_ONCE})
      returning *
    )
    select game_id as "gameId", notes, (select json_agg(account_id) from seats where game_id = id) as "accountIds"
    from taken join games on id = game_id order by ended_at`,
  );
  if (taken.length === 0) return 0;
  await lockAccounts(
    tx,
    taken.flatMap(({ accountIds }) => accountIds),
  );
  for (const { name, apply } of lateEndingsOf(modules)) {
    const ended = taken.flatMap(({ gameId, notes }) => (notes[name] ? { gameId, note: notes[name] } : []));
    if (ended.length > 0) await apply(tx, ended);
  }
  return taken.length;
}

/** A job. */
export async function applyLateEndings({ db, modules }: Pick<Services, 'db' | 'modules'>): Promise<void> {
  // Looking first spares an idle site a transaction.
  if ((await execute(db, sql`select from late_endings limit 1`)).length === 0) return;
  while ((await db.transaction((tx) => applyBatch(tx, modules))) === GAMES_AT_ONCE);
}
