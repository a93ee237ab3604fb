// An organiser can only invite. Nobody is in a tournament until they enter it themselves.
import { and, eq, gt, isNull, ne, type SQL, sql } from 'drizzle-orm';
import { TOURNAMENT_LIMITS } from '@/engine/tournaments';
import { accounts, notify } from '@/server/modules/account';
import type { Queries, Transaction } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import { hintChanged, type TournamentRow } from './store';
import { tournamentInvitations, tournaments } from './tables';

/** How many of one organiser's invitations a player may leave unaccepted in a day, before they get no more. */
const MOST_UNWANTED = 3;

const invitation = (id: string, accountId: string): SQL | undefined =>
  and(eq(tournamentInvitations.eventId, id), eq(tournamentInvitations.accountId, accountId));

async function refuseIfTooMany(tx: Transaction, { id, organiserId }: TournamentRow, accountId: string): Promise<void> {
  if ((await tx.$count(tournamentInvitations, eq(tournamentInvitations.eventId, id))) >= TOURNAMENT_LIMITS.players) {
    throw new Refusal(
      'FORBIDDEN',
      'too-many-invitations',
      `An event can invite ${TOURNAMENT_LIMITS.players} players. Share its link instead.`,
      { most: TOURNAMENT_LIMITS.players },
    );
  }
  const unwanted = await tx
    .select({ id: tournaments.id })
    .from(tournamentInvitations)
    .innerJoin(
      tournaments,
      and(eq(tournaments.id, tournamentInvitations.eventId), eq(tournaments.organiserId, organiserId)),
    )
    .where(
      and(
        eq(tournamentInvitations.accountId, accountId),
        sql`${tournamentInvitations.accepted} is not true`,
        gt(tournamentInvitations.at, sql`now() - interval '1 day'`),
      ),
    );
  if (unwanted.length >= MOST_UNWANTED) {
    throw new Refusal(
      'FORBIDDEN',
      'invitations-unanswered',
      'This player has not taken up your other invitations today. Share the link instead.',
    );
  }
}

/** The notice names the organiser, so that the player knows whom to block. Asking again sends nothing. */
export async function invite(tx: Transaction, tournament: TournamentRow, accountId: string): Promise<void> {
  const { id, name, organiserId } = tournament;
  const [earlier] = await tx.select().from(tournamentInvitations).where(invitation(id, accountId));
  if (earlier?.accepted === false)
    throw new Refusal('CONFLICT', 'invitation-declined', 'This player has declined, and can still enter by the link.');
  if (earlier) return;
  await refuseIfTooMany(tx, tournament, accountId);
  await tx.insert(tournamentInvitations).values({ eventId: id, accountId });
  await notify(tx, [accountId], { kind: 'event-added', eventId: id, name }, organiserId);
  hintChanged(tx, id);
}

/** Says whether there was an invitation waiting. */
export async function answerInvitation(
  tx: Transaction,
  id: string,
  accountId: string,
  accepted: boolean,
): Promise<boolean> {
  const answered = await tx
    .update(tournamentInvitations)
    .set({ accepted })
    .where(and(invitation(id, accountId), isNull(tournamentInvitations.accepted)))
    .returning();
  if (answered.length > 0) hintChanged(tx, id);
  return answered.length > 0;
}

/** Those who have yet to answer, in the order that they were asked. */
export function invitedTo(db: Queries, id: string): Promise<{ accountId: string; name: string }[]> {
  return db
    .select({ accountId: accounts.id, name: accounts.name })
    .from(tournamentInvitations)
    .innerJoin(accounts, and(eq(accounts.id, tournamentInvitations.accountId), ne(accounts.status, 'banned')))
    .where(and(eq(tournamentInvitations.eventId, id), isNull(tournamentInvitations.accepted)))
    .orderBy(tournamentInvitations.at);
}
