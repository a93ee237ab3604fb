import { and, count, eq, type SQL, sql } from 'drizzle-orm';
import { accounts, type Looks, type Presence } from '@/server/modules/account';
import { engagements, mainRating, type SeatOutcome, ratings, seats } from '@/server/modules/game';
import type { Queries } from '@/server/platform/db';
import { involving } from './change';
import { friendships } from './tables';

const MOST_LISTED = 400;

export interface Tie {
  name: string;
  state: 'friend' | 'sent' | 'received';
}

export interface Friend extends Pick<Looks, 'portrait'> {
  name: string;
  online: boolean;
  /** Their live game, unless their history is private. */
  gameId: string | null;
  rating: number | null;
  provisional: boolean;
  /** The reader's own results against them. */
  record: { wins: number; losses: number; draws: number };
}

/** Joins a friendship to the account at its other end. */
const otherEnd = (accountId: string): SQL | undefined =>
  and(
    eq(
      accounts.id,
      sql`case ${friendships.fromId} when ${accountId} then ${friendships.toId} else ${friendships.fromId} end`,
    ),
    eq(accounts.status, 'active'),
  );

/** Friends and requests, by name. */
export function tiesOf(db: Queries, accountId: string): Promise<Tie[]> {
  const state = sql<Tie['state']>`case when ${friendships.accepted} then 'friend'
    when ${friendships.fromId} = ${accountId} then 'sent' else 'received' end`;
  return db
    .select({ name: accounts.name, state })
    .from(friendships)
    .innerJoin(accounts, otherEnd(accountId))
    .where(involving(accountId))
    .orderBy(sql`${friendships.accepted} desc`, accounts.nameKey)
    .limit(MOST_LISTED);
}

/** Those who are here come first. */
export async function friendsOf(
  { db, presence }: { db: Queries; presence: Presence },
  accountId: string,
): Promise<Friend[]> {
  const met = db
    .select({ opponentId: seats.opponentId, outcome: seats.outcome, games: count() })
    .from(seats)
    .where(eq(seats.accountId, accountId))
    .groupBy(seats.opponentId, seats.outcome);
  const tallies = new Map((await met).map(({ opponentId, outcome, games }) => [`${opponentId} ${outcome}`, games]));
  const games = (id: string, outcome: SeatOutcome): number => tallies.get(`${id} ${outcome}`) ?? 0;
  const rows = await db
    .select({
      id: accounts.id,
      name: accounts.name,
      portrait: accounts.portrait,
      gameId: sql<string | null>`case when not ${accounts.privateHistory} then ${engagements.gameId} end`,
      rating: ratings.rating,
      provisional: sql<boolean>`coalesce(${ratings.provisional}, true)`,
    })
    .from(friendships)
    .innerJoin(accounts, otherEnd(accountId))
    .leftJoin(ratings, mainRating)
    .leftJoin(engagements, eq(engagements.accountId, accounts.id))
    .where(and(involving(accountId), friendships.accepted))
    .orderBy(accounts.nameKey);
  return rows
    .map(({ id, ...friend }) => ({
      ...friend,
      online: presence.isOnline(id),
      record: { wins: games(id, 'win'), losses: games(id, 'loss'), draws: games(id, 'draw') },
    }))
    .sort((a, b) => Number(b.online) - Number(a.online));
}

/** An SQL condition: is this the reader's account, or a friend's? */
export function isInCircleOf(accountId: string): SQL {
  return sql`(${accounts.id} = ${accountId} or exists (select from friendships
    where accepted and (from_id, to_id) in ((${accountId}, ${accounts.id}), (${accounts.id}, ${accountId}))))`;
}
