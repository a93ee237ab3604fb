// Lists of tournaments: for the Events page, and for a profile.
import { and, desc, eq, gt, isNotNull, isNull, lte, or, type SQL, sql } from 'drizzle-orm';
import { PODIUM } from '@/engine/tournaments';
import type { Queries } from '@/server/platform/db';
import { type TournamentState, stateOf } from './report';
import type { TournamentRow } from './store';
import { tournamentEntries, tournaments } from './tables';

const MOST_LISTED = 50;

export interface ListedTournament extends Pick<
  TournamentRow,
  'id' | 'name' | 'plan' | 'format' | 'rated' | 'bots' | 'stage'
> {
  state: TournamentState;
  players: number;
  startsAt: string | null;
  /** Whether the reader plays in it, or organises it. */
  mine: boolean;
}

/** Counts a tournament's players: whoever is in it, or has been paired. */
const FIELD_SIZE = sql`(select count(*) from event_entries as entry
  where entry.event_id = events.id and (entry.status = 'in' or entry.place is not null or exists (
    select from event_matches as paired where paired.event_id = events.id and entry.player in (paired.first, paired.second))))`.mapWith(
  Number,
);

function belongsTo(accountId: string | undefined): SQL {
  // A bare constant could not be ordered by.
  if (accountId === undefined) return sql`(1 = 0)`;
  return sql`(events.organiser_id = ${accountId} or exists (select from event_entries as entry
    where entry.event_id = events.id and entry.account_id = ${accountId}
      and (entry.status <> 'left' or events.stage <> 'open')))`;
}

/** The listed tournaments and the reader's own: those to come or under way, and the latest that have finished. */
export async function listTournaments(db: Queries, readerId: string | undefined): Promise<ListedTournament[]> {
  const { id, name, plan, format, rated, bots, stage, startsAt, endedAt, createdAt } = tournaments;
  const mine = belongsTo(readerId);
  const list = (where: SQL | undefined, ...order: SQL[]) =>
    db
      .select({
        id,
        name,
        plan,
        format,
        rated,
        bots,
        stage,
        startsAt,
        players: FIELD_SIZE,
        mine: sql<boolean>`${mine}`,
      })
      .from(tournaments)
      .where(where)
      .orderBy(...order)
      .limit(MOST_LISTED);
  // One that nobody has started in a day, and that has no set time, has been forgotten.
  const fresh = or(isNotNull(startsAt), gt(createdAt, sql`now() - interval '1 day'`));
  const rows = [
    ...(await list(
      and(isNull(endedAt), or(mine, and(tournaments.listed, fresh))),
      desc(mine),
      sql`coalesce(${startsAt}, ${createdAt})`,
    )),
    ...(await list(and(eq(stage, 'finished'), or(mine, tournaments.listed)), desc(endedAt))),
  ];
  return rows.map((row) => ({ ...row, state: stateOf(row.stage), startsAt: row.startsAt?.toISOString() ?? null }));
}

export interface Trophy {
  /** Null for a tournament by link, unless the reader was in it. */
  id: string | null;
  name: string;
  place: number;
  players: number;
  endedAt: string;
}

/** A player's places on a podium, newest first. Coming last is no trophy. */
export async function trophiesOf(db: Queries, readerId: string | undefined, accountId: string): Promise<Trophy[]> {
  const { place } = tournamentEntries;
  const rows = await db
    .select({
      id: sql<string | null>`case when ${tournaments.listed} or ${belongsTo(readerId)} then ${tournaments.id} end`,
      name: tournaments.name,
      place: sql<number>`${place}`,
      players: FIELD_SIZE,
      endedAt: sql`${tournaments.endedAt}`.mapWith(tournaments.endedAt),
    })
    .from(tournamentEntries)
    .innerJoin(tournaments, eq(tournaments.id, tournamentEntries.eventId))
    .where(and(eq(tournamentEntries.accountId, accountId), lte(place, PODIUM), sql`${place} < ${FIELD_SIZE}`))
    .orderBy(desc(tournaments.endedAt))
    .limit(MOST_LISTED);
  return rows.map((row) => ({ ...row, endedAt: row.endedAt.toISOString() }));
}

/** Anyone can organise, so one player must not be able to fill a channel with announcements. */
const MOST_ANNOUNCED_AN_HOUR = 3;

/** The listed tournaments that start by themselves within so many minutes. */
export function tournamentsAboutToBegin(
  db: Queries,
  minutes: number,
): Promise<{ id: string; name: string; minutes: number }[]> {
  const { id, name, startsAt, listed, stage } = tournaments;
  const left = sql<number>`ceil(extract(epoch from ${startsAt} - now()) / 60)::int`;
  const earlier = sql`(select count(*) from events as other where other.organiser_id = events.organiser_id
    and other.listed and other.created_at < events.created_at
    and other.starts_at between events.starts_at - interval '1 hour' and events.starts_at + interval '1 hour')`;
  return db
    .select({ id, name, minutes: left })
    .from(tournaments)
    .where(
      and(
        listed,
        eq(stage, 'open'),
        sql`${left} between 1 and ${minutes}`,
        sql`${earlier} < ${MOST_ANNOUNCED_AN_HOUR}`,
      ),
    )
    .orderBy(startsAt);
}
