import { eq } from 'drizzle-orm';
import { z } from 'zod';
import type { Queries } from '@/server/platform/db';
import { callWishes } from './tables';

/** The zone's own name, or null if there is no such zone. */
export function knownZone(timeZone: string): string | null {
  try {
    return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  } catch {
    return null;
  }
}

const HOUR_RULE = 'An hour is a whole number from 0 to 23.';
const hour = z.int(HOUR_RULE).min(0, HOUR_RULE).max(23, HOUR_RULE);

export const wishInput = z.strictObject({
  from: z.enum(['nobody', 'friends', 'anyone']),
  opens: hour,
  closes: hour,
  timeZone: z
    .string()
    .max(100)
    .transform(knownZone)
    .pipe(z.string('There is no such time zone. Give one like Europe/Lisbon.')),
});
type Wish = z.infer<typeof wishInput>;

export async function wishOf(db: Queries, accountId: string): Promise<Wish | null> {
  const { from, opens, closes, timeZone } = callWishes;
  const [wish] = await db
    .select({ from, opens, closes, timeZone })
    .from(callWishes)
    .where(eq(callWishes.accountId, accountId));
  return wish ?? null;
}

export async function setWish(db: Queries, accountId: string, wish: Wish): Promise<void> {
  await db
    .insert(callWishes)
    .values({ accountId, ...wish })
    .onConflictDoUpdate({ target: callWishes.accountId, set: wish });
}

export async function eraseWish(db: Queries, accountId: string): Promise<void> {
  await db.delete(callWishes).where(eq(callWishes.accountId, accountId));
}
