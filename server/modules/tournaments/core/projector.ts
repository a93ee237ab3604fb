// A tournament's key lets a projector that is signed out show that tournament, and nothing else, on a site for members
// only. It is not the tournament's id, which the QR code shows to anyone in the room.
import { and, eq, gt, isNull, or, sql } from 'drizzle-orm';
import type { Queries } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import { type TournamentRow, readRow } from './store';
import { tournaments } from './tables';

export interface Bearer {
  id: string;
  accountId?: string;
  key?: string;
}

/** A key works until a day after its tournament. */
export async function isProjectorKey(db: Queries, { id, key }: Bearer): Promise<boolean> {
  if (key === undefined) return false;
  const recent = or(isNull(tournaments.endedAt), gt(tournaments.endedAt, sql`now() - interval '1 day'`));
  return (await db.$count(tournaments, and(eq(tournaments.id, id), eq(tournaments.projectorKey, key), recent))) > 0;
}

/** Refuses all but the organiser, and a projector that they have given the key. */
export async function readAsOrganiser(db: Queries, bearer: Bearer): Promise<TournamentRow> {
  const tournament = await readRow(db, bearer.id);
  if (tournament.organiserId === bearer.accountId || (await isProjectorKey(db, bearer))) return tournament;
  throw new Refusal(
    bearer.accountId ? 'FORBIDDEN' : 'UNAUTHORIZED',
    'not-organiser',
    'Only the organiser can do that.',
  );
}
