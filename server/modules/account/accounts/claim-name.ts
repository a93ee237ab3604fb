import { and, eq, inArray, isNotNull, isNull, ne, or, sql } from 'drizzle-orm';
import { asJson, type Database, type Transaction } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import { lockAccounts } from './lookup';
import { labelled, nameKey, nameShape, newName, passesForBot } from './names';
import { accounts } from './tables';

const KEY_LOCK = 0x50d0;
const SHAPE_LOCK = 0x50d1;
const SHAPED_AT_ONCE = 1000;

/** The name as it would be stored. Refuses one that breaks a rule of names. */
export function chosenName(wanted: string): string {
  const { data: name, error } = newName.safeParse(wanted);
  if (error) throw new Refusal('BAD_REQUEST', 'invalid-name', error.issues[0]?.message ?? 'That is not a name.');
  return name;
}

/**
 * Refuses a name that another account has or looks like, and otherwise gives the columns to store. Accounts from
 * release 0.1 may share a shape, so advisory locks guard this in place of a unique constraint.
 */
export async function claimName(
  tx: Transaction,
  { name, bot }: { name: string; bot: boolean },
  claimantId?: string,
): Promise<{ name: string; nameKey: string; nameShape: string }> {
  if (!bot && passesForBot(name))
    throw new Refusal('BAD_REQUEST', 'name-for-bots', 'That name is reserved for a bot account.');
  const claim = { name: labelled(name, bot), nameKey: nameKey(name), nameShape: nameShape(name) };
  await tx.execute(sql`select pg_advisory_xact_lock(${KEY_LOCK}, hashtext(${claim.nameKey}))`);
  await tx.execute(sql`select pg_advisory_xact_lock(${SHAPE_LOCK}, hashtext(${claim.nameShape}))`);
  const rivals = await tx
    .select({ nameKey: accounts.nameKey })
    .from(accounts)
    .where(
      and(
        or(eq(accounts.nameKey, claim.nameKey), eq(accounts.nameShape, claim.nameShape)),
        claimantId ? ne(accounts.id, claimantId) : undefined,
      ),
    );
  if (rivals.some((rival) => rival.nameKey === claim.nameKey))
    throw new Refusal('CONFLICT', 'name-taken', 'That name is taken.');
  if (rivals.length > 0)
    throw new Refusal('CONFLICT', 'name-too-similar', 'That name looks too like one that is taken.');
  return claim;
}

/**
 * Fills in `nameShape` for accounts stored without one. A migration can't, as SQL lacks Unicode's confusables table.
 */
export async function shapeOldNames(db: Database): Promise<void> {
  const unshaped = and(isNull(accounts.nameShape), isNotNull(accounts.nameKey));
  for (;;) {
    const names = await db
      .select({ id: accounts.id, name: accounts.name })
      .from(accounts)
      .where(unshaped)
      .limit(SHAPED_AT_ONCE);
    if (names.length === 0) return;
    const shapes = Object.fromEntries(names.map(({ id, name }) => [id, nameShape(name)]));
    await db.transaction(async (tx) => {
      await lockAccounts(tx, Object.keys(shapes));
      await tx
        .update(accounts)
        .set({ nameShape: sql`${asJson(shapes)}::jsonb ->> ${accounts.id}::text` })
        .where(and(inArray(accounts.id, Object.keys(shapes)), unshaped));
    });
  }
}
