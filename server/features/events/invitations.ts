// An organiser can only invite. Nobody is in an event until they enter it themselves.
import { and, eq, gt, isNull, ne, type SQL, sql } from 'drizzle-orm';
import { EVENT_LIMITS } from '@/engine/events';
import type { Queries, Transaction } from '../../platform/db';
import { Refusal } from '../../platform/refusal';
import { accounts } from '../accounts';
import { notify } from '../inbox';
import { announce, type EventRow } from './store';
import { eventInvitations, events } from './tables';

/** How many of one organiser's invitations a player may leave unaccepted in a day, before they get no more. */
const MOST_UNWANTED = 3;

const invitation = (id: string, accountId: string): SQL | undefined =>
  and(eq(eventInvitations.eventId, id), eq(eventInvitations.accountId, accountId));

async function refuseIfTooMany(tx: Transaction, { id, organiserId }: EventRow, accountId: string): Promise<void> {
  if ((await tx.$count(eventInvitations, eq(eventInvitations.eventId, id))) >= EVENT_LIMITS.players) {
    throw new Refusal('FORBIDDEN', `An event can invite ${EVENT_LIMITS.players} players. Share its link instead.`);
  }
  const unwanted = await tx
    .select({ id: events.id })
    .from(eventInvitations)
    .innerJoin(events, and(eq(events.id, eventInvitations.eventId), eq(events.organiserId, organiserId)))
    .where(
      and(
        eq(eventInvitations.accountId, accountId),
        sql`${eventInvitations.accepted} is not true`,
        gt(eventInvitations.at, sql`now() - interval '1 day'`),
      ),
    );
  if (unwanted.length >= MOST_UNWANTED) {
    throw new Refusal(
      'FORBIDDEN',
      'This player has not taken up your other invitations today. Share the link instead.',
    );
  }
}

/** The notice names the organiser, so that the player knows whom to block. Asking again sends nothing. */
export async function invite(tx: Transaction, event: EventRow, accountId: string): Promise<void> {
  const { id, name, organiserId } = event;
  const [earlier] = await tx.select().from(eventInvitations).where(invitation(id, accountId));
  if (earlier?.accepted === false)
    throw new Refusal('CONFLICT', 'This player has declined, and can still enter by the link.');
  if (earlier) return;
  await refuseIfTooMany(tx, event, accountId);
  await tx.insert(eventInvitations).values({ eventId: id, accountId });
  await notify(tx, [accountId], { kind: 'event-added', eventId: id, name }, organiserId);
  announce(tx, id);
}

/** Says whether there was an invitation waiting. */
export async function answerInvitation(
  tx: Transaction,
  id: string,
  accountId: string,
  accepted: boolean,
): Promise<boolean> {
  const answered = await tx
    .update(eventInvitations)
    .set({ accepted })
    .where(and(invitation(id, accountId), isNull(eventInvitations.accepted)))
    .returning();
  if (answered.length > 0) announce(tx, id);
  return answered.length > 0;
}

/** Those who have yet to answer, in the order that they were asked. */
export function invitedTo(db: Queries, id: string): Promise<{ accountId: string; name: string }[]> {
  return db
    .select({ accountId: accounts.id, name: accounts.name })
    .from(eventInvitations)
    .innerJoin(accounts, and(eq(accounts.id, eventInvitations.accountId), ne(accounts.status, 'banned')))
    .where(and(eq(eventInvitations.eventId, id), isNull(eventInvitations.accepted)))
    .orderBy(eventInvitations.at);
}
