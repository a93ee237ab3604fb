import { and, desc, eq, inArray, not, or, type SQL, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { FormatId } from '@/engine/collection';
import type { Queries } from '../../platform/db';
import { Refusal } from '../../platform/refusal';
import { accounts } from '../accounts';
import { blockedEitherWay } from '../blocks';
import { type Clock, engagements } from '../games';
import { presences } from '../presence';
import { challenges } from './tables';

export const isOpen = sql<boolean>`(${challenges.status} = 'open' and ${challenges.expiresAt} > now())`;

export interface Challenge {
  id: string;
  from: string;
  to: string | null;
  /** Whether the reader sent it. */
  mine: boolean;
  listed: boolean;
  clock: Clock | null;
  format: FormatId;
  anyDeck: boolean;
  rematchOf: string | null;
  status: 'open' | 'accepted' | 'declined' | 'withdrawn' | 'expired';
  gameId: string | null;
}

const MOST_SHOWN = 50;
const challenged = alias(accounts, 'challenged');

async function readChallenges(
  db: Queries,
  readerId: string | undefined,
  where?: SQL,
  limit = MOST_SHOWN,
): Promise<Challenge[]> {
  const rows = await db
    .select({ row: challenges, from: accounts.name, to: challenged.name, open: isOpen })
    .from(challenges)
    .innerJoin(accounts, eq(accounts.id, challenges.challengerId))
    .leftJoin(challenged, eq(challenged.id, challenges.challengedId))
    .where(where)
    .orderBy(desc(challenges.expiresAt))
    .limit(limit);
  return rows.map(
    ({ row: { id, challengerId, listed, clock, format, rematchOf, status, gameId }, from, to, open }) => ({
      id,
      from,
      to,
      mine: challengerId === readerId,
      listed,
      clock,
      format,
      anyDeck: format === 'anything',
      rematchOf,
      status: status === 'open' && !open ? 'expired' : status,
      gameId,
    }),
  );
}

export const NO_SUCH_CHALLENGE = 'There is no such challenge. It may have expired.';

export async function getChallenge(db: Queries, readerId: string | undefined, id: string): Promise<Challenge> {
  const [challenge] = await readChallenges(db, readerId, eq(challenges.id, id));
  if (!challenge) throw new Refusal('NOT_FOUND', NO_SUCH_CHALLENGE);
  return challenge;
}

function involves(accountId: string): SQL | undefined {
  return or(eq(challenges.challengerId, accountId), eq(challenges.challengedId, accountId));
}

/** The open challenges that this account has sent or received. */
export function ownChallenges(db: Queries, accountId: string): Promise<Challenge[]> {
  const blocked = blockedEitherWay(challenges.challengerId, challenges.challengedId);
  return readChallenges(db, accountId, and(isOpen, involves(accountId), not(blocked)));
}

export function exportChallenges(db: Queries, accountId: string): Promise<Challenge[]> {
  return readChallenges(db, accountId, involves(accountId), Number.MAX_SAFE_INTEGER);
}

/** The open challenges to anyone, of players who are here and free to play. */
export function listedChallenges(db: Queries, readerId: string | undefined): Promise<Challenge[]> {
  return readChallenges(
    db,
    readerId,
    and(
      isOpen,
      eq(challenges.listed, true),
      inArray(challenges.challengerId, db.select({ id: presences.accountId }).from(presences)),
      sql`not exists (select from ${engagements} where account_id = ${challenges.challengerId} and game_id is not null)`,
      readerId ? not(blockedEitherWay(challenges.challengerId, readerId)) : undefined,
    ),
  );
}
