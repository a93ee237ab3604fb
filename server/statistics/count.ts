import { randomInt } from 'node:crypto';
import { and, eq, ne } from 'drizzle-orm';
import type { Seat } from '@/engine';
import type { Transaction } from '../db';
import type { FinishedGame } from '../finished-game';
import { cardTallies, playerTallies, rankedTallies } from './tables';
import { added, tallyOf } from './tally';

const SHARDS = 64;

/** Adds a game to the aggregates, in the transaction that ends it. The caller has locked the players' accounts. */
export async function countGame(tx: Transaction, game: FinishedGame): Promise<void> {
  if (game.result.reason === 'aborted') return;
  await countSeat(tx, game, 0);
  await countSeat(tx, game, 1);
  if (game.mode === 'ranked') await countCards(tx, game);
}

async function countSeat(tx: Transaction, { mode, seats }: FinishedGame, seat: Seat): Promise<void> {
  const { accountId, deckId, deckName, outcome } = seats[seat];
  if (accountId === null) return;
  await tx
    .insert(playerTallies)
    .values({ accountId, deckId, mode, seat, deckName, ...tallyOf([outcome]) })
    .onConflictDoUpdate({
      target: [playerTallies.accountId, playerTallies.deckId, playerTallies.mode, playerTallies.seat],
      set: added(playerTallies),
    });
  if (deckId === null) return;
  await tx
    .update(playerTallies)
    .set({ deckName })
    .where(
      and(
        eq(playerTallies.accountId, accountId),
        eq(playerTallies.deckId, deckId),
        ne(playerTallies.deckName, deckName),
      ),
    );
}

async function countCards(tx: Transaction, { seats }: FinishedGame): Promise<void> {
  const shard = randomInt(SHARDS);
  // This row comes first. Holding it, a game has the shard's card rows to itself, so two games cannot deadlock.
  await tx
    .insert(rankedTallies)
    .values({ shard, ...tallyOf([seats[0].outcome]) })
    .onConflictDoUpdate({ target: rankedTallies.shard, set: added(rankedTallies) });

  const rows = [...new Set(seats.flatMap(({ cards }) => cards))].map((card) => {
    const holders = seats.filter(({ cards }) => cards.includes(card));
    return { shard, card, ...tallyOf(holders.map(({ outcome }) => outcome)) };
  });
  await tx
    .insert(cardTallies)
    .values(rows)
    .onConflictDoUpdate({ target: [cardTallies.shard, cardTallies.card], set: added(cardTallies) });
}

/** Forgets a player's record, which holds the names of their decks. The site's counts name nobody, and stay. */
export async function eraseRecord(tx: Transaction, accountId: string): Promise<void> {
  await tx.delete(playerTallies).where(eq(playerTallies.accountId, accountId));
}
