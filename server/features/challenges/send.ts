import { and, eq, sql } from 'drizzle-orm';
import type { FormatId } from '@/engine/collection';
import type { Database, Transaction } from '../../platform/db';
import { randomId } from '../../platform/random-id';
import { Refusal } from '../../platform/refusal';
import { lockActiveAccounts, playerNamed, touch } from '../accounts';
import { refuseIfBlocked } from '../blocks';
import { deckForPlay } from '../decks';
import { type Clock, type GameCache, seatOf } from '../games';
import { playersOf } from '../players';
import { startChallenge } from './answer';
import { isOpen } from './list';
import { challenges } from './tables';

const MOST_OPEN = 10;
const CHALLENGE_MINUTES = 24 * 60;
const REMATCH_MINUTES = 5;

type Proposal = Omit<typeof challenges.$inferInsert, 'id' | 'expiresAt'>;

/** The caller has locked the challenger's account. */
async function store(tx: Transaction, proposal: Proposal, minutes: number): Promise<string> {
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
    return store(tx, { ...proposal, challengerId, challengedId, listed: listed && !challengedId }, CHALLENGE_MINUTES);
  });
  return { id };
}

/** Asks for the same game again with seats swapped, or starts it if the opponent has asked already. */
export async function rematch(
  { db, games }: { db: Database; games: GameCache },
  accountId: string,
  rematchOf: string,
): Promise<{ id: string; gameId: string | null }> {
  const game = await games.fresh(rematchOf);
  const seat = seatOf(game, accountId);
  const otherSeat = seat === 0 ? 1 : 0;
  const players = await playersOf(db, rematchOf, seat);
  const [opponentId, deckId] = [game.accountIds[otherSeat], players[seat].deckId];
  if (!game.head.state.result) throw new Refusal('CONFLICT', 'The game is not over yet.');
  if (!opponentId || !deckId || !players[otherSeat].hasProfile) {
    throw new Refusal('BAD_REQUEST', 'This opponent cannot be challenged.');
  }

  return db.transaction(async (tx) => {
    await lockActiveAccounts(tx, [accountId, opponentId]);
    const [theirs] = await tx
      .select()
      .from(challenges)
      .where(and(eq(challenges.challengerId, opponentId), eq(challenges.rematchOf, rematchOf), isOpen));
    if (theirs) return { id: theirs.id, gameId: await startChallenge(tx, theirs, accountId, deckId) };
    const { clock, terms } = game;
    const proposal = {
      challengerId: accountId,
      challengedId: opponentId,
      listed: false,
      deckId,
      clock,
      format: terms.format,
    };
    return {
      id: await store(tx, { ...proposal, rematchOf, challengerSeat: otherSeat }, REMATCH_MINUTES),
      gameId: null,
    };
  });
}
