import { and, count, desc, eq, gte, max, sql, sum } from 'drizzle-orm';
import type { CardId } from '@/engine';
import { RUN } from '@/engine/solo';
import { lockActiveAccounts } from '@/server/modules/account';
import { unfinishedGames } from '@/server/modules/game';
import { only, type Queries, type Transaction } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import { runs, type StoredRun } from './tables';

const LISTED_RUNS = 8;

export interface Run extends Pick<StoredRun, 'id' | 'rulesVersion' | 'picks' | 'wins' | 'losses' | 'gold'> {
  state: 'drafting' | 'playing' | 'over';
  /** The cards to choose from now. It is empty once the deck is whole. */
  offer: CardId[];
  startedAt: string;
}

/** A run as its player may see it. */
export function describeRun({
  id,
  rulesVersion,
  offers,
  picks,
  wins,
  losses,
  gold,
  startedAt,
  endedAt,
}: StoredRun): Run {
  const offer = offers[picks.length] ?? [];
  const state = endedAt ? 'over' : offer.length > 0 ? 'drafting' : 'playing';
  return { id, rulesVersion, state, offer, picks, wins, losses, gold, startedAt: startedAt.toISOString() };
}

/** Locks the account, and gives its run. */
export async function lockRun(tx: Transaction, accountId: string, id: string): Promise<StoredRun> {
  await lockActiveAccounts(tx, [accountId]);
  const [run] = await tx
    .select()
    .from(runs)
    .where(and(eq(runs.id, id), eq(runs.accountId, accountId)));
  if (!run) throw new Refusal('NOT_FOUND', 'no-such-run', 'You have no such run.');
  return run;
}

/** The game under way in the account's open run. */
export async function runGameOf(db: Queries, accountId: string): Promise<string | null> {
  return (await unfinishedGames(db, accountId)).find(({ source }) => source === 'run')?.id ?? null;
}

/** Days begin at midnight UTC. */
export async function goldPaidToday(db: Queries, accountId: string): Promise<number> {
  const today = gte(runs.endedAt, sql`date_trunc('day', now(), 'UTC')`);
  const rows = await db
    .select({ gold: sum(runs.gold) })
    .from(runs)
    .where(and(eq(runs.accountId, accountId), today));
  return Number(only(rows).gold);
}

const newestFirst = (db: Queries, accountId: string) =>
  db.select().from(runs).where(eq(runs.accountId, accountId)).orderBy(desc(runs.startedAt));

export interface RunStanding {
  /** The latest, which may be over. */
  run: Run | null;
  gameId: string | null;
  earlier: Run[];
  record: { runs: number; mostWins: number; fullRuns: number };
  goldToday: number;
}

export async function runStandingOf(db: Queries, accountId: string): Promise<RunStanding> {
  const [run = null, ...earlier] = (await newestFirst(db, accountId).limit(LISTED_RUNS + 1)).map(describeRun);
  const totals = await db
    .select({
      runs: count(runs.endedAt),
      mostWins: max(runs.wins),
      fullRuns: count(sql`nullif(${gte(runs.wins, RUN.wins)}, false)`),
    })
    .from(runs)
    .where(eq(runs.accountId, accountId));
  const record = only(totals);
  return {
    run,
    gameId: await runGameOf(db, accountId),
    earlier,
    record: { ...record, mostWins: record.mostWins ?? 0 },
    goldToday: await goldPaidToday(db, accountId),
  };
}

export async function exportRuns(db: Queries, accountId: string): Promise<Run[]> {
  return (await newestFirst(db, accountId)).map(describeRun);
}
