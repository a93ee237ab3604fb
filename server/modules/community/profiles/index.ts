import { eq, sql } from 'drizzle-orm';
import {
  accounts,
  achievementsOf,
  type Earned,
  type Looks,
  looksOf,
  playerNamed,
  type Presence,
  presences,
} from '@/server/modules/account';
import {
  engagements,
  ratingSummary,
  liveGameOf,
  mainPoolOf,
  mainRating,
  ratings,
  ratingTrail,
  type RatingSummary,
  standingOf,
} from '@/server/modules/game';
import type { Queries } from '@/server/platform/db';
import { type SeasonScore, seasonsOf } from '../seasons';

const MOST_SHOWN = 100;

export interface OnlinePlayer {
  name: string;
  bot: boolean;
  rating: number | null;
  provisional: boolean;
  playing: boolean;
}

/** Guests are left out. People come before bots, and of each, those who are free to play. */
export async function onlinePlayers(db: Queries): Promise<{ total: number; players: OnlinePlayer[] }> {
  // A private player never shows as playing: with the list of live games, that would reveal who "Anonymous" is.
  const playing = sql<boolean>`(${engagements.gameId} is not null and not ${accounts.privateHistory})`;
  const rows = await db
    .select({
      player: {
        name: accounts.name,
        bot: accounts.bot,
        rating: sql<number | null>`${ratings.rating}`,
        provisional: sql<boolean>`coalesce(${ratings.provisional}, true)`,
        playing,
      },
      total: sql`count(*) over ()`.mapWith(Number),
    })
    .from(accounts)
    .leftJoin(ratings, mainRating)
    .leftJoin(engagements, eq(engagements.accountId, accounts.id))
    .where(sql`not ${accounts.guest} and ${accounts.id} in (select ${presences.accountId} from ${presences})`)
    .orderBy(accounts.bot, playing, accounts.nameKey)
    .limit(MOST_SHOWN);
  return { total: rows[0]?.total ?? 0, players: rows.map(({ player }) => player) };
}

export interface Profile extends RatingSummary {
  name: string;
  bot: boolean;
  guest: boolean;
  joinedAt: string;
  online: boolean;
  /** Whether the reader may not see this player's games. Then `trail` is empty and `liveGameId` null. */
  hidden: boolean;
  trail: { at: string; rating: number }[];
  liveGameId: string | null;
  portrait: Looks['portrait'];
  /** Null until they have played a rated game by days. */
  byDays: RatingSummary | null;
  /** On the ladder of rivals. */
  solo: RatingSummary & Pick<Profile, 'trail'>;
  seasons: SeasonScore[];
  /** Empty while `hidden`, since they tell of games. */
  achievements: Earned[];
}

export async function profileOf(
  { db, presence }: { db: Queries; presence: Presence },
  readerId: string | undefined,
  name: string,
): Promise<Profile> {
  const player = await playerNamed(db, name);
  const { rating, provisional, games } = await standingOf(db, player.id, mainPoolOf(player));
  const hidden = player.privateHistory && player.id !== readerId;
  const days = await standingOf(db, player.id, 'days');
  return {
    name: player.name,
    bot: player.bot,
    guest: player.guest,
    joinedAt: player.createdAt.toISOString(),
    online: presence.isOnline(player.id),
    rating,
    provisional,
    games,
    hidden,
    trail: hidden ? [] : await ratingTrail(db, player.id, mainPoolOf(player)),
    liveGameId: hidden ? null : await liveGameOf(db, player.id),
    portrait: (await looksOf(db, player.id)).portrait,
    byDays: days.games > 0 ? { rating: days.rating, provisional: days.provisional, games: days.games } : null,
    solo: {
      ...(await ratingSummary(db, player.id, 'solo')),
      trail: hidden ? [] : await ratingTrail(db, player.id, 'solo'),
    },
    seasons: await seasonsOf(db, player.id),
    achievements: hidden ? [] : await achievementsOf(db, player.id),
  };
}
