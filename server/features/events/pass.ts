// A pass stands in for the site's invite code, so that an event's QR code can let a newcomer in without showing the
// code. Only the staff can issue one. It stops working when its time is up, its issuer leaves the staff, its event stops
// taking entries, or the host changes the code.
import { createHash } from 'node:crypto';
import { and, desc, eq, gt, lt, type SQL, sql } from 'drizzle-orm';
import { EVENT_LIMITS, takesEntries } from '@/engine/events';
import type { Queries, Transaction } from '../../platform/db';
import { linkId, randomId } from '../../platform/random-id';
import { isStaff } from '../accounts';
import { houseOf, type HouseServices } from '../house';
import { type Bearer, readAsOrganiser } from './projector';
import { readEvent } from './store';
import { eventPasses } from './tables';

const LIFE = sql`interval '12 hours'`;

type Pass = typeof eventPasses.$inferSelect;

const hashOf = (inviteCode: string): string => createHash('sha256').update(inviteCode).digest('base64url');

function lasting(inviteCode: string, until: SQL): SQL | undefined {
  const { inviteHash, expiresAt, uses } = eventPasses;
  return and(eq(inviteHash, hashOf(inviteCode)), gt(expiresAt, until), lt(uses, EVENT_LIMITS.players));
}

async function latestPass(db: Queries, id: string, issuerId: string, where: SQL | undefined): Promise<string | null> {
  const [pass] = await db
    .select()
    .from(eventPasses)
    .where(and(eq(eventPasses.eventId, id), eq(eventPasses.issuerId, issuerId), where))
    .orderBy(desc(eventPasses.expiresAt))
    .limit(1);
  return pass?.code ?? null;
}

/** Gives the same pass for half of its life, so that a QR code holds still and has hours left when it is scanned. */
async function issue(db: Queries, eventId: string, issuerId: string, inviteCode: string): Promise<string> {
  const known = await latestPass(db, eventId, issuerId, lasting(inviteCode, sql`now() + ${LIFE} / 2`));
  if (known) return known;
  const code = randomId();
  await db
    .insert(eventPasses)
    .values({ code, eventId, issuerId, inviteHash: hashOf(inviteCode), expiresAt: sql`now() + ${LIFE}` });
  return code;
}

/**
 * The staff get a pass to any event. A projector's key only shows one that the organiser has issued, and cannot renew
 * it. Null if there is none to give, or on a site that anyone may join.
 */
export async function eventPass(services: HouseServices, bearer: Bearer): Promise<string | null> {
  const { db } = services;
  const { id, accountId } = bearer;
  const issuerId = accountId !== undefined && (await isStaff(db, accountId)) ? accountId : null;
  if (!issuerId) await readAsOrganiser(db, bearer);
  const [event, { inviteCode }] = [await readEvent(db, id), await houseOf(services)];
  if (!inviteCode || !takesEntries(event)) return null;
  if (issuerId) return issue(db, id, issuerId, inviteCode);
  if (!(await isStaff(db, event.organiserId))) return null;
  return latestPass(db, id, event.organiserId, lasting(inviteCode, sql`now()`));
}

/** The pass with this code, if it would let someone in now. */
export async function findPass(db: Queries, inviteCode: string, code: string): Promise<Pass | null> {
  if (!linkId.safeParse(code).success) return null;
  const [pass] = await db
    .select()
    .from(eventPasses)
    .where(and(eq(eventPasses.code, code), lasting(inviteCode, sql`now()`)));
  return pass && (await isStaff(db, pass.issuerId)) && takesEntries(await readEvent(db, pass.eventId)) ? pass : null;
}

export async function countPassUse(tx: Transaction, { code }: Pass): Promise<void> {
  await tx
    .update(eventPasses)
    .set({ uses: sql`${eventPasses.uses} + 1` })
    .where(eq(eventPasses.code, code));
}
