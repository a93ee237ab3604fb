// Two kinds of account can do less than a member's: a guest's, and a bot account, which a person's own program plays.
// The site's built-in bots have no account.
import { and, eq, inArray, or } from 'drizzle-orm';
import type { Queries } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import { accounts } from './tables';

/** How many of these accounts are bots. */
export function botsAmong(db: Queries, ids: string[]): Promise<number> {
  return db.$count(accounts, and(inArray(accounts.id, ids), eq(accounts.bot, true)));
}

export async function isBot(db: Queries, id: string): Promise<boolean> {
  return (await botsAmong(db, [id])) > 0;
}

/** `act` completes "A bot account cannot …". */
export async function refuseIfBot(db: Queries, id: string, act: string): Promise<void> {
  if (await isBot(db, id)) throw new Refusal('FORBIDDEN', 'not-for-bots', `A bot account cannot ${act}.`);
}

export async function isGuest(db: Queries, id: string): Promise<boolean> {
  return (await db.$count(accounts, and(eq(accounts.id, id), eq(accounts.guest, true)))) > 0;
}

/** `act` completes "A guest cannot …". */
export async function refuseIfGuest(db: Queries, id: string, act: string): Promise<void> {
  if (await isGuest(db, id)) throw new Refusal('FORBIDDEN', 'not-for-guests', `A guest cannot ${act}.`);
}

/** What a game may be played for: anything, only a rating among bots, or nothing. */
export type Stakes = 'any' | 'among-bots' | 'none';

export async function stakesAmong(db: Queries, ids: string[]): Promise<Stakes> {
  const lesser = await db
    .select({ bot: accounts.bot })
    .from(accounts)
    .where(and(inArray(accounts.id, ids), or(accounts.bot, accounts.guest)));
  if (lesser.length === 0) return 'any';
  return lesser.filter(({ bot }) => bot).length === 2 ? 'among-bots' : 'none';
}
