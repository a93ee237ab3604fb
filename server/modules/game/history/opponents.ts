import { and, eq, exists, inArray, isNull, or, type SQL, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { BOT_LEVELS } from '@/engine/bot/levels';
import { CHARACTERS } from '@/engine/solo';
import { accounts, nameKey } from '@/server/modules/account';
import type { Queries } from '@/server/platform/db';
import { botName, seats } from '../games';

/** The opponent's seat in a query of games. */
export const across = alias(seats, 'across');

const withoutAccents = (name: string): string =>
  nameKey(name)
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '');

/**
 * The condition for an account's games against whoever `typed` names, or null if it names nobody. A past opponent's
 * whole name means that player alone. Otherwise each word may be any part of a player's or a bot's name.
 * It never matches a private player unless the reader `knows` them, since that would unmask them.
 */
export async function againstOpponent(
  db: Queries,
  accountId: string,
  typed: string,
  knows: (id: string) => boolean,
): Promise<SQL | undefined | null> {
  async function opponents(where?: SQL): Promise<{ id: string; name: string }[]> {
    const met = db
      .select({ seat: seats.seat })
      .from(seats)
      .where(and(eq(seats.accountId, accountId), eq(seats.opponentId, accounts.id)));
    const found = await db
      .select({ id: accounts.id, name: accounts.name, hidden: accounts.privateHistory })
      .from(accounts)
      .where(and(where, exists(met)));
    return found.filter(({ id, hidden }) => !hidden || knows(id));
  }

  const [named] = await opponents(eq(accounts.nameKey, nameKey(typed)));
  if (named) return eq(seats.opponentId, named.id);

  const words = withoutAccents(typed).split(/\s+/);
  const matches = (name: string): boolean => words.every((word) => withoutAccents(name).includes(word));
  const ids = (await opponents()).filter(({ name }) => matches(name)).map(({ id }) => id);
  const levels = BOT_LEVELS.filter((botLevel) => matches(botName({ botLevel, character: null })));
  const characters = CHARACTERS.filter(({ name }) => matches(name)).map(({ id }) => id);
  if (ids.length + levels.length + characters.length === 0) return null;
  return or(
    ids.length > 0 ? sql`${seats.opponentId} = any(${sql.param(ids)}::uuid[])` : undefined,
    levels.length > 0
      ? and(isNull(seats.opponentId), inArray(across.botLevel, levels), isNull(across.character))
      : undefined,
    characters.length > 0 ? and(isNull(seats.opponentId), inArray(across.character, characters)) : undefined,
  );
}
