import { and, eq, sql } from 'drizzle-orm';
import type { FormatId } from '@/engine/collection';
import type { Database, Transaction } from '../../platform/db';
import { randomId } from '../../platform/random-id';
import { Refusal } from '../../platform/refusal';
import { lockActiveAccounts, playerNamed, touch } from '../accounts';
import { refuseIfBlocked } from '../blocks';
import { deckForPlay } from '../decks';
import type { Clock } from '../games';
import { isOpen } from './list';
import { challenges } from './tables';

const MOST_OPEN = 10;
const CHALLENGE_MINUTES = 24 * 60;

type Proposal = Omit<typeof challenges.$inferInsert, 'id' | 'expiresAt'>;

/** The caller has locked the challenger's account. */
export async function storeChallenge(tx: Transaction, proposal: Proposal, minutes: number): Promise<string> {
  const { challengerId, challengedId, deckId, format } = proposal;
  if (challengedId) await refuseIfBlocked(tx, challengerId, challengedId);
  await deckForPlay(tx, challengerId, deckId, format);

  const sent = and(eq(challenges.challengerId, challengerId), isOpen);
  if (challengedId) {
    // A new challenge to a player replaces the last, so that nobody's inbox can be filled.
    await tx
      .update(challenges)
      .set({ status: 'withdrawn' })
      .where(and(sent, eq(challenges.challengedId, challengedId)));
  }
  if ((await tx.$count(challenges, sent)) >= MOST_OPEN) {
    throw new Refusal('FORBIDDEN', `You can have ${MOST_OPEN} open challenges. Withdraw one first.`);
  }
  const id = randomId();
  await tx.insert(challenges).values({ ...proposal, id, expiresAt: sql`now() + make_interval(mins => ${minutes})` });
  touch(tx, challengerId, challengedId ?? null);
  return id;
}

export interface NewChallenge {
  deckId: string;
  /** A player's name. Without one, anyone with the link may accept. */
  to?: string;
  listed: boolean;
  clock: Clock | null;
  format: FormatId;
}

export async function sendChallenge(
  db: Database,
  challengerId: string,
  { to, listed, ...proposal }: NewChallenge,
): Promise<{ id: string }> {
  const challengedId = to === undefined ? null : (await playerNamed(db, to)).id;
  if (challengedId === challengerId) throw new Refusal('BAD_REQUEST', 'You cannot challenge yourself.');
  const id = await db.transaction(async (tx) => {
    await lockActiveAccounts(tx, [challengerId, challengedId]);
    return storeChallenge(
      tx,
      { ...proposal, challengerId, challengedId, listed: listed && !challengedId },
      CHALLENGE_MINUTES,
    );
  });
  return { id };
}
