import { sql } from 'drizzle-orm';
import { type Copy, deal, ONLINE_OPTIONS, type Seat } from '@/engine';
import type { Transaction } from '../../platform/db';
import { engageInGame } from './engagements';
import type { Mode } from './finished';
import { randomId, secureRandom } from '../../platform/random-id';
import { SITE_NOW } from '../../platform/site-clock';
import { bankMs, type Clock, turnMs } from './clock';
import { games, liveGames, seats } from './tables';

export interface Entrant {
  /** One of these two is null. */
  accountId: string | null;
  botLevel: string | null;
  deck: { id: string | null; name: string; copies: Copy[]; owned: boolean };
}

export interface Match {
  mode: Mode;
  clock: Clock | null;
  anyDeck?: boolean;
  entrants: [Entrant, Entrant];
  /** The seat of the first entrant. Without it, seats are drawn. */
  firstSeat?: Seat | null;
}

/**
 * Shuffles, stores and starts a game, which takes the place of any ticket. Refuses if an entrant is already playing.
 * The caller has locked the accounts, and touches them in `hints` after the commit.
 */
export async function createGame(tx: Transaction, match: Match): Promise<string> {
  const { mode, clock, anyDeck, entrants } = match;
  const inOrder = (match.firstSeat ?? (secureRandom() < 0.5 ? 0 : 1)) === 0;
  const [first, second] = inOrder ? entrants : [entrants[1], entrants[0]];
  const gameId = randomId();
  const setup = deal([first.deck.copies, second.deck.copies], ONLINE_OPTIONS, secureRandom);
  const seatRow = (seat: Seat, { accountId, botLevel, deck }: Entrant, opponent: Entrant) => ({
    gameId,
    seat,
    mode,
    accountId,
    botLevel,
    opponentId: opponent.accountId,
    deckId: deck.id,
    deckName: deck.name,
    deckOwned: deck.owned,
  });

  await tx.insert(games).values({ id: gameId, mode, anyDeck, clock, setup });
  await engageInGame(
    tx,
    entrants.flatMap(({ accountId }) => accountId ?? []),
    gameId,
  );
  await tx.insert(seats).values([seatRow(0, first, second), seatRow(1, second, first)]);
  await tx.insert(liveGames).values({
    gameId,
    turn: 1,
    active: 0,
    deadline: sql`${SITE_NOW} + ${turnMs(clock) + bankMs(clock)}`,
    bankMs0: bankMs(clock),
    bankMs1: bankMs(clock),
  });
  return gameId;
}
