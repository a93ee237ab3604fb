// An event's key lets a projector that is signed out show that event, and nothing else, on a site for members only.
// It is not the event's id, which the QR code shows to anyone in the room.
import { and, eq, gt, isNull, or, sql } from 'drizzle-orm';
import type { Queries } from '../../platform/db';
import { Refusal } from '../../platform/refusal';
import { type EventRow, readRow } from './store';
import { events } from './tables';

export interface Bearer {
  id: string;
  accountId?: string;
  key?: string;
}

/** A key works until a day after its event. */
export async function isProjectorKey(db: Queries, { id, key }: Bearer): Promise<boolean> {
  if (key === undefined) return false;
  const recent = or(isNull(events.endedAt), gt(events.endedAt, sql`now() - interval '1 day'`));
  return (await db.$count(events, and(eq(events.id, id), eq(events.projectorKey, key), recent))) > 0;
}

/** Refuses all but the organiser, and a projector that they have given the key. */
export async function readAsOrganiser(db: Queries, bearer: Bearer): Promise<EventRow> {
  const event = await readRow(db, bearer.id);
  if (event.organiserId === bearer.accountId || (await isProjectorKey(db, bearer))) return event;
  throw new Refusal(bearer.accountId ? 'FORBIDDEN' : 'UNAUTHORIZED', 'Only the organiser can do that.');
}
