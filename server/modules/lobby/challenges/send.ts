import { and, eq, sql } from 'drizzle-orm';
import type { CardId } from '@/engine';
import { type FormatId, isRatedFormat } from '@/engine/collection';
import {
  lockActiveAccounts,
  playerNamed,
  push,
  refuseIfBlocked,
  refreshPages,
  refuseIfGuest,
} from '@/server/modules/account';
import { deckForPlay } from '@/server/modules/collection';
import { refuseIfFull, type TimeLimit } from '@/server/modules/game';
import { copiesWith, setForPlay } from '@/server/modules/workshop';
import type { Database, Transaction } from '@/server/platform/db';
import { randomId } from '@/server/platform/random-id';
import { Refusal } from '@/server/platform/refusal';
import { refuseUnfairToPeople } from './fairness';
import { isOpen } from './list';
import { challenges } from './tables';

const MOST_OPEN = 10;
const DAY_MINUTES = 24 * 60;
const REMATCH_MINUTES = 5;
const RATED_MINUTES = 30;

type Proposal = Omit<typeof challenges.$inferInsert, 'id' | 'expiresAt'>;

function minutesOpen({ days, rematchOf, rated }: Proposal): number {
  // A player by days may not visit for as long as the longest turn, which is a week.
  if (days) return 7 * DAY_MINUTES;
  if (rematchOf) return REMATCH_MINUTES;
  // A tab that was left open overnight should cost nobody their rating.
  return rated ? RATED_MINUTES : DAY_MINUTES;
}

/** The caller has locked the challenger's account. */
export async function storeChallenge(tx: Transaction, proposal: Proposal): Promise<string> {
  const { challengerId, challengedId, deckId, format } = proposal;
  if (challengedId) await refuseIfBlocked(tx, challengerId, challengedId);
  await refuseUnfairToPeople(tx, challengedId ? [challengerId, challengedId] : [challengerId], proposal);
  copiesWith(proposal.set ?? null, (await deckForPlay(tx, challengerId, deckId, format)).copies, proposal.made ?? []);
  if (proposal.days) await refuseIfFull(tx, [challengerId]);

  const sent = and(eq(challenges.challengerId, challengerId), isOpen);
  if (challengedId) {
    // A new challenge to a player replaces the last, so that nobody's inbox can be filled.
    await tx
      .update(challenges)
      .set({ status: 'withdrawn' })
      .where(and(sent, eq(challenges.challengedId, challengedId)));
  }
  if ((await tx.$count(challenges, sent)) >= MOST_OPEN) {
    throw new Refusal(
      'FORBIDDEN',
      'too-many-challenges',
      `You can have ${MOST_OPEN} open challenges. Withdraw one first.`,
      { most: MOST_OPEN },
    );
  }
  const id = randomId();
  const expiresAt = sql`now() + make_interval(mins => ${minutesOpen(proposal)})`;
  await tx.insert(challenges).values({ ...proposal, id, expiresAt });
  refreshPages(tx, 'challenge', challengerId, challengedId ?? null);
  if (challengedId) {
    const text = proposal.rematchOf ? 'wants a rematch.' : 'challenges you.';
    await push(tx, [challengedId], { fromId: challengerId, text, href: `/challenge/${id}`, urgent: !proposal.days });
  }
  return id;
}

export interface NewChallenge extends TimeLimit {
  deckId: string;
  /** A player's name. Without one, anyone with the link may accept. */
  to?: string;
  listed: boolean;
  format: FormatId;
  rated: boolean;
  /** A player's set to play with, and the cards of it that the challenger takes. */
  setId?: string;
  made: CardId[];
  /** With a request id, repeating the request gives the same challenge. */
  requestId?: string;
}

function refuseIfUnratable({ format, clock, days }: Pick<NewChallenge, 'format' | 'clock' | 'days'>): void {
  if (!isRatedFormat(format))
    throw new Refusal('BAD_REQUEST', 'format-not-rated', 'Only a game in Standard or Open can be rated.');
  // Without a clock, the losing player could stall until the other gave up.
  if (!clock && !days) throw new Refusal('BAD_REQUEST', 'rated-needs-clock', 'A rated game needs a clock.');
}

async function sentAlready(tx: Transaction, challengerId: string, requestId: string): Promise<string | undefined> {
  const [earlier] = await tx
    .select({ id: challenges.id })
    .from(challenges)
    .where(and(eq(challenges.challengerId, challengerId), eq(challenges.requestId, requestId)));
  return earlier?.id;
}

export async function sendChallenge(
  db: Database,
  challengerId: string,
  { to, listed, setId, ...terms }: NewChallenge,
): Promise<{ id: string }> {
  if (to !== undefined || listed || setId) await refuseIfGuest(db, challengerId, 'send more than a link');
  if (terms.rated) refuseIfUnratable(terms);
  if (setId && (terms.rated || terms.format !== 'open')) {
    throw new Refusal('BAD_REQUEST', 'set-needs-open-format', 'A game with a player’s set is in Open, and unrated.');
  }
  const proposal = { ...terms, set: setId ? await setForPlay(db, setId, challengerId) : null };
  const challengedId = to === undefined ? null : (await playerNamed(db, to)).id;
  if (challengedId === challengerId) throw new Refusal('BAD_REQUEST', 'not-yourself', 'You cannot challenge yourself.');
  const id = await db.transaction(async (tx) => {
    await lockActiveAccounts(tx, [challengerId, challengedId]);
    const earlier = proposal.requestId && (await sentAlready(tx, challengerId, proposal.requestId));
    return earlier || storeChallenge(tx, { ...proposal, challengerId, challengedId, listed: listed && !challengedId });
  });
  return { id };
}
