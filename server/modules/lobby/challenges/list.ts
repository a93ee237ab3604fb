import { and, desc, eq, inArray, isNotNull, not, or, type SQL, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { FormatId } from '@/engine/collection';
import { accounts, ANONYMOUS, blockedEitherWay, presences } from '@/server/modules/account';
import { type Clock, engagements } from '@/server/modules/game';
import type { Queries } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import { challenges } from './tables';

export type ChallengeRow = typeof challenges.$inferSelect;

export const isOpen = sql<boolean>`(${challenges.status} = 'open' and ${challenges.expiresAt} > now())`;

export interface Challenge {
  id: string;
  from: string;
  to: string | null;
  /** Whether the reader sent it. */
  mine: boolean;
  listed: boolean;
  clock: Clock | null;
  /** Set instead of `clock` for a game by days. */
  days: number | null;
  rated: boolean;
  /** Whether it is from or to a bot account. */
  withBot: boolean;
  /** Whether it is from or to a guest. */
  withGuest: boolean;
  format: FormatId;
  /** The name of the player's set that it is played with. `challenge.set` gives the cards. */
  setName: string | null;
  rematchOf: string | null;
  status: ChallengeRow['status'];
  gameId: string | null;
  /** Told only to the challenger. */
  deckId: string | null;
}

export const MOST_CHALLENGES_SHOWN = 50;
const isByDays = isNotNull(challenges.days);
const challenged = alias(accounts, 'challenged');

function involves(accountId: string): SQL | undefined {
  return or(eq(challenges.challengerId, accountId), eq(challenges.challengedId, accountId));
}

/** Blocking a player hides their challenges. */
function isShownTo(accountId: string): SQL | undefined {
  return and(involves(accountId), not(blockedEitherWay(challenges.challengerId, challenges.challengedId)));
}

async function readChallenges(
  db: Queries,
  readerId: string | undefined,
  where?: SQL,
  limit = MOST_CHALLENGES_SHOWN,
): Promise<Challenge[]> {
  const rows = await db
    .select({
      row: challenges,
      from: { name: accounts.name, bot: accounts.bot, guest: accounts.guest, privateHistory: accounts.privateHistory },
      to: {
        name: challenged.name,
        bot: challenged.bot,
        guest: challenged.guest,
        privateHistory: challenged.privateHistory,
      },
      open: isOpen,
      playsInIt: sql<boolean>`exists (select from seats where game_id = challenges.game_id and account_id = ${readerId ?? null})`,
    })
    .from(challenges)
    .innerJoin(accounts, eq(accounts.id, challenges.challengerId))
    .leftJoin(challenged, eq(challenged.id, challenges.challengedId))
    .where(where)
    .orderBy(isByDays, desc(challenges.expiresAt))
    .limit(limit);
  return rows.map(({ row, from, to, open, playsInIt }) => {
    const { id, challengerId, challengedId, listed, clock, days, rated, format, rematchOf, status, gameId } = row;
    // A private player is Anonymous in their games. An outsider with the link may have seen the name on the challenge,
    // so once it has a game they are shown neither the name nor the game.
    const outsider = !playsInIt && readerId !== challengerId && readerId !== challengedId;
    const veiled = outsider && (gameId ?? rematchOf) !== null && (from.privateHistory || to?.privateHistory);
    return {
      id,
      from: veiled ? ANONYMOUS : from.name,
      to: to && (veiled ? ANONYMOUS : to.name),
      mine: challengerId === readerId,
      listed,
      clock,
      days,
      rated,
      withBot: from.bot || Boolean(to?.bot),
      withGuest: from.guest || Boolean(to?.guest),
      format,
      setName: row.set?.name ?? null,
      rematchOf: veiled ? null : rematchOf,
      status: status === 'open' && !open ? 'expired' : status,
      gameId: veiled ? null : gameId,
      deckId: challengerId === readerId ? row.deckId : null,
    };
  });
}

const NO_SUCH_CHALLENGE = 'There is no such challenge. It may have expired.';

export async function findChallenge(db: Queries, id: string): Promise<ChallengeRow & { open: boolean }> {
  const [found] = await db.select({ row: challenges, open: isOpen }).from(challenges).where(eq(challenges.id, id));
  if (!found) throw new Refusal('NOT_FOUND', 'no-such-challenge', NO_SUCH_CHALLENGE);
  return { ...found.row, open: found.open };
}

export async function latestRematch(db: Queries, accountId: string, gameId: string): Promise<Challenge | null> {
  const [latest] = await readChallenges(db, accountId, and(isShownTo(accountId), eq(challenges.rematchOf, gameId)));
  return latest ?? null;
}

export async function getChallenge(db: Queries, readerId: string | undefined, id: string): Promise<Challenge> {
  const [challenge] = await readChallenges(db, readerId, eq(challenges.id, id));
  if (!challenge) throw new Refusal('NOT_FOUND', 'no-such-challenge', NO_SUCH_CHALLENGE);
  return challenge;
}

/** The open challenges that this account has sent or received, or only those `among` some. */
export function ownChallenges(db: Queries, accountId: string, among?: string[]): Promise<Challenge[]> {
  return readChallenges(db, accountId, and(isOpen, isShownTo(accountId), among && inArray(challenges.id, among)));
}

export function exportChallenges(db: Queries, accountId: string): Promise<Challenge[]> {
  return readChallenges(db, accountId, involves(accountId), Number.MAX_SAFE_INTEGER);
}

const canPlayNow = sql`(${challenges.challengerId} in (select ${presences.accountId} from ${presences})
  and not exists (select from ${engagements} where account_id = ${challenges.challengerId} and game_id is not null))`;

/** The open challenges to anyone: those by days, and the live ones of players who are here and free to play. */
export const isListed = and(isOpen, eq(challenges.listed, true), or(isByDays, canPlayNow));

export function listedChallenges(db: Queries, readerId: string | undefined): Promise<Challenge[]> {
  return readChallenges(
    db,
    readerId,
    and(isListed, readerId ? not(blockedEitherWay(challenges.challengerId, readerId)) : undefined),
  );
}
