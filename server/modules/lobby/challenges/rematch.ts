import { and, eq } from 'drizzle-orm';
import { otherSeat } from '@/engine';
import { madeCardSchema } from '@/engine/made';
import { lockActiveAccounts } from '@/server/modules/account';
import { type GameCache, playersOf, seatOf } from '@/server/modules/game';
import type { Database } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import { type Absence, absenceOf, type ChallengeServices, madeCardsPlayed, startChallenge } from './answer';
import { type Challenge, isOpen, latestRematch } from './list';
import { storeChallenge } from './send';
import { challenges } from './tables';

/** Asks for the same game again with seats swapped, or starts it if the opponent has asked already. */
export async function rematch(
  { db, games }: { db: Database; games: GameCache },
  accountId: string,
  rematchOf: string,
): Promise<{ id: string; gameId: string | null }> {
  const game = await games.fresh(rematchOf);
  const seat = seatOf(game, accountId);
  const players = await playersOf(db, rematchOf, seat);
  const [opponentId, deckId] = [game.accountIds[otherSeat(seat)], players[seat].deckId];
  if (!game.head.state.result) throw new Refusal('CONFLICT', 'game-not-over', 'The game is not over yet.');
  const { format, source, ratingPool } = game.terms;
  // Players who met in a queue or a tournament never agreed to stake their ratings against each other in particular.
  const rated = source === 'challenge' && ratingPool !== null;
  const cards = game.setup.ownCards?.flatMap((spec) => madeCardSchema.safeParse(spec).data ?? []) ?? [];
  const made = await madeCardsPlayed(db, rematchOf, accountId);
  if (!opponentId || !deckId || format === 'pool' || !players[otherSeat(seat)].hasProfile) {
    throw new Refusal('BAD_REQUEST', 'cannot-challenge', 'This opponent cannot be challenged.');
  }

  return db.transaction(async (tx) => {
    await lockActiveAccounts(tx, [accountId, opponentId]);
    const [theirs] = await tx
      .select()
      .from(challenges)
      .where(and(eq(challenges.challengerId, opponentId), eq(challenges.rematchOf, rematchOf), isOpen));
    if (theirs) return { id: theirs.id, gameId: await startChallenge(tx, theirs, accountId, { deckId, rated, made }) };
    const proposal = {
      challengerId: accountId,
      challengedId: opponentId,
      listed: false,
      deckId,
      clock: game.clock,
      days: game.days,
      rated,
      set: cards.length > 0 ? { name: 'The same set', cards } : null,
      made,
      format,
      rematchOf,
      challengerSeat: otherSeat(seat),
    };
    return { id: await storeChallenge(tx, proposal), gameId: null };
  });
}

/** The last offer of a rematch by either player, and why the opponent could not play now, if they could not. */
export async function rematchStatus(
  services: ChallengeServices & { games: GameCache },
  accountId: string,
  gameId: string,
): Promise<{ offer: Challenge | null; absence: Absence | null }> {
  const game = await services.games.known(gameId);
  const opponentId = game.accountIds[otherSeat(seatOf(game, accountId))];
  return {
    offer: await latestRematch(services.db, accountId, gameId),
    absence: opponentId && game.days === null ? await absenceOf(services, opponentId) : null,
  };
}
