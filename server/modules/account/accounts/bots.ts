// Bot accounts are played by people's own programs. The site's built-in bots have no account.
import { and, eq, inArray } from 'drizzle-orm';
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
