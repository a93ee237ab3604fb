import { and, desc, ne, sql } from 'drizzle-orm';
import { accounts, nameKey, type Role } from '@/server/modules/account';
import { mainRating, ratings } from '@/server/modules/game';
import type { Queries } from '@/server/platform/db';

const MOST_SHOWN = 50;

export interface Member {
  name: string;
  role: Role;
  banned: boolean;
  guest: boolean;
  joinedAt: string;
  rating: number | null;
}

/** The accounts whose names hold `search`: an exact match, the staff, members, and then guests, newest first. */
export async function roster(db: Queries, search: string): Promise<{ total: number; members: Member[] }> {
  const key = nameKey(search);
  const rows = await db
    .select({ account: accounts, rating: ratings.rating, total: sql`count(*) over ()`.mapWith(Number) })
    .from(accounts)
    .leftJoin(ratings, mainRating)
    .where(and(ne(accounts.status, 'deleted'), sql`strpos(${accounts.nameKey}, ${key}) > 0`))
    .orderBy(
      sql`${accounts.nameKey} <> ${key}`,
      sql`${accounts.role} = 'player'`,
      accounts.guest,
      desc(accounts.createdAt),
    )
    .limit(MOST_SHOWN);
  return {
    total: rows[0]?.total ?? 0,
    members: rows.map(({ account: { name, role, status, guest, createdAt }, rating }) => ({
      name,
      role,
      banned: status === 'banned',
      guest,
      joinedAt: createdAt.toISOString(),
      rating,
    })),
  };
}
