import { and, eq, sql } from 'drizzle-orm';
import { type Move, positionHash, type Result, type Seat } from '@/engine';
import { lockAccounts } from '../accounts';
import { type Database, only, type Transaction } from '../db';
import { releaseFromGame } from '../engagements';
import type { FinishedGame, FinishedSeat, Outcome } from '../finished-game';
import { rateGame } from '../ratings';
import { payRewards } from '../rewards';
import { countGame } from '../statistics';
import type { Game } from './game';
import { appendEntries } from './log';
import { allPositions, type Position } from './position';
import { games, liveGames, seats } from './tables';

function outcomeFor(seat: Seat, { winner, reason }: Result): Outcome {
  if (reason === 'aborted') return 'aborted';
  if (winner === null) return 'draw';
  return winner === seat ? 'win' : 'loss';
}

async function closeSeat(tx: Transaction, game: Game, seat: Seat, log: Move[], result: Result): Promise<FinishedSeat> {
  const outcome = outcomeFor(seat, result);
  const { accountId, botLevel, deckId, deckName, deckOwned } = only(
    await tx
      .update(seats)
      .set({ outcome, endedAt: sql`now()` })
      .where(and(eq(seats.gameId, game.id), eq(seats.seat, seat)))
      .returning(),
  );
  const cards = game.setup.decks[seat].cards.map(({ card }) => card);
  const commands = log.filter(({ author, command }) => author === seat && command.type !== 'concede').length;
  return { accountId, botLevel, deckId, deckName, deckOwned, cards, outcome, commands };
}

/**
 * The one way that a game ends: its last move, its result, ratings, rewards and statistics commit together.
 * False means that another writer took this position of the log, and nothing was written.
 */
export function endGame(db: Database, game: Game, move: Move, last: Position, result: Result): Promise<boolean> {
  const { id, mode, anyDeck } = game;
  const log = [...game.log, move];
  const turns = last.state.turn;

  return db.transaction(async (tx) => {
    await lockAccounts(tx, [...game.accountIds]);
    if (!(await appendEntries(tx, [{ gameId: id, seq: last.seq, move }])).has(id)) return false;

    const times = await tx
      .update(games)
      .set({ ...result, turns, hash: positionHash(last.state), endedAt: sql`now()` })
      .where(eq(games.id, id))
      .returning({ startedAt: games.startedAt, endedAt: sql`${games.endedAt}`.mapWith(games.startedAt) });
    await tx.delete(liveGames).where(eq(liveGames.gameId, id));
    await releaseFromGame(tx, id);

    const finished: FinishedGame = {
      id,
      mode,
      anyDeck,
      result,
      turns,
      ...only(times),
      seats: [await closeSeat(tx, game, 0, log, result), await closeSeat(tx, game, 1, log, result)],
      events: allPositions(game.setup, log).flatMap(({ events }) => events),
    };
    for (const { accountId, ...rating } of await rateGame(tx, finished)) {
      await tx
        .update(seats)
        .set(rating)
        .where(and(eq(seats.gameId, id), eq(seats.accountId, accountId)));
    }
    await payRewards(tx, finished);
    await countGame(tx, finished);
    return true;
  });
}
