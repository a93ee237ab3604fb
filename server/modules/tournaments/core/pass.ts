// A pass stands in for the site's invite code, so that a tournament's QR code can let a newcomer in without showing the
// code. Only the staff can issue one. It stops working when its time is up, its issuer leaves the staff, its tournament
// stops taking entries, or the host changes the code.
import { createHash } from 'node:crypto';
import { and, desc, eq, gt, lt, type SQL, sql } from 'drizzle-orm';
import { TOURNAMENT_LIMITS, takesEntries } from '@/engine/tournaments';
import { isStaff, logAct } from '@/server/modules/account';
import type { Invitation } from '@/server/modules/module';
import type { Queries } from '@/server/platform/db';
import { linkId, randomId } from '@/server/platform/random-id';
import { siteSettingsOf, type SiteSettingsServices } from '@/server/platform/site-settings';
import { type Bearer, readAsOrganiser } from './projector';
import { readTournament } from './store';
import { tournamentPasses } from './tables';

const LIFE = sql`interval '12 hours'`;

const hashOf = (inviteCode: string): string => createHash('sha256').update(inviteCode).digest('base64url');

function lasting(inviteCode: string, until: SQL): SQL | undefined {
  const { inviteHash, expiresAt, uses } = tournamentPasses;
  return and(eq(inviteHash, hashOf(inviteCode)), gt(expiresAt, until), lt(uses, TOURNAMENT_LIMITS.players));
}

async function latestPass(db: Queries, id: string, issuerId: string, where: SQL | undefined): Promise<string | null> {
  const [pass] = await db
    .select()
    .from(tournamentPasses)
    .where(and(eq(tournamentPasses.eventId, id), eq(tournamentPasses.issuerId, issuerId), where))
    .orderBy(desc(tournamentPasses.expiresAt))
    .limit(1);
  return pass?.code ?? null;
}

/** Gives the same pass for half of its life, so that a QR code holds still and has hours left when it is scanned. */
async function issue(db: Queries, eventId: string, issuerId: string, inviteCode: string): Promise<string> {
  const known = await latestPass(db, eventId, issuerId, lasting(inviteCode, sql`now() + ${LIFE} / 2`));
  if (known) return known;
  const code = randomId();
  await db
    .insert(tournamentPasses)
    .values({ code, eventId, issuerId, inviteHash: hashOf(inviteCode), expiresAt: sql`now() + ${LIFE}` });
  return code;
}

/**
 * The staff get a pass to any tournament. A projector's key only shows one that the organiser has issued, and cannot
 * renew it. Null if there is none to give, or on a site that anyone may join.
 */
export async function tournamentPass(services: SiteSettingsServices, bearer: Bearer): Promise<string | null> {
  const { db } = services;
  const { id, accountId } = bearer;
  const issuerId = accountId !== undefined && (await isStaff(db, accountId)) ? accountId : null;
  if (!issuerId) await readAsOrganiser(db, bearer);
  const [tournament, { inviteCode }] = [await readTournament(db, id), await siteSettingsOf(services)];
  if (!inviteCode || !takesEntries(tournament)) return null;
  if (issuerId) return issue(db, id, issuerId, inviteCode);
  if (!(await isStaff(db, tournament.organiserId))) return null;
  return latestPass(db, id, tournament.organiserId, lasting(inviteCode, sql`now()`));
}

/** The pass with this code, if it would let someone in now. Each use is counted, and goes into the staff's log. */
export async function findPass(db: Queries, code: string, inviteCode: string): Promise<Invitation | null> {
  if (!linkId.safeParse(code).success) return null;
  const named = eq(tournamentPasses.code, code);
  const [pass] = await db
    .select()
    .from(tournamentPasses)
    .where(and(named, lasting(inviteCode, sql`now()`)));
  if (!pass || !(await isStaff(db, pass.issuerId)) || !takesEntries(await readTournament(db, pass.eventId)))
    return null;
  return async (tx, subjectId) => {
    await tx
      .update(tournamentPasses)
      .set({ uses: sql`${tournamentPasses.uses} + 1` })
      .where(named);
    await logAct(tx, pass.issuerId, 'admit', { subjectId, detail: `by a pass to event ${pass.eventId}` });
  };
}
