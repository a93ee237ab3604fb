import { sql } from 'drizzle-orm';
import { deal, onlineOptions, type Copy, type Ruleset, type School, type Seat, type Setup } from '@/engine';
import { FORMATS } from '@/engine/collection';
import { refreshPages, stakesAmong } from '@/server/modules/account';
import type { Transaction } from '@/server/platform/db';
import { randomId, secureRandom } from '@/server/platform/random-id';
import { SITE_NOW } from '@/server/platform/site-clock';
import { refuseIfFull } from './by-days';
import { bankMs, type Clock, turnMs } from './clock';
import { engageInGame } from './engagements';
import { games, liveGames, seats } from './tables';
import { listedBy, modeOf, type Terms, termsWithin } from './terms';

export interface Entrant {
  /** One of these two is null. */
  accountId: string | null;
  botLevel: string | null;
  /** The id of the character that a bot plays. */
  character?: string;
  deck: { id: string | null; name: string; copies: Copy[]; sorcerer?: School | null };
}

export interface NewGame {
  terms: Terms;
  clock: Clock | null;
  /** The days for a turn, at the pace `days`. */
  days?: number | null;
  entrants: [Entrant, Entrant];
  /** The seat of the first entrant. Without it, seats are drawn. */
  firstSeat?: Seat | null;
  /** Without it, the format's. It may bring cards of its own. */
  ruleset?: Ruleset;
  position?: Setup['position'];
}

/**
 * Shuffles, stores and starts a game. A live one takes the place of any ticket, and is refused if an entrant is
 * already playing. One by days is refused if an entrant has too many. The caller has locked the accounts.
 */
export async function createGame(tx: Transaction, match: NewGame): Promise<string> {
  const { clock, days = null, entrants, ruleset = FORMATS[match.terms.format].ruleset, position } = match;
  const accountIds = entrants.flatMap(({ accountId }) => accountId ?? []);
  const terms = termsWithin(match.terms, await stakesAmong(tx, accountIds));
  const inOrder = (match.firstSeat ?? (secureRandom() < 0.5 ? 0 : 1)) === 0;
  const [first, second] = inOrder ? entrants : [entrants[1], entrants[0]];
  const gameId = randomId();
  const dealt = deal(ruleset, [first.deck.copies, second.deck.copies], onlineOptions(ruleset), secureRandom, [
    first.deck.sorcerer,
    second.deck.sorcerer,
  ]);
  const seatRow = (seat: Seat, { accountId, botLevel, character, deck }: Entrant, opponent: Entrant) => ({
    gameId,
    seat,
    mode: modeOf(terms),
    accountId,
    botLevel,
    character,
    opponentId: opponent.accountId,
    deckId: deck.id,
    deckName: deck.name,
  });

  if (terms.pace === 'days') await refuseIfFull(tx, accountIds);
  await tx.insert(games).values({ id: gameId, ...terms, clock, days, setup: { ...dealt, position } });
  if (terms.pace === 'live') await engageInGame(tx, accountIds, gameId);
  await tx.insert(seats).values([seatRow(0, first, second), seatRow(1, second, first)]);
  await tx.insert(liveGames).values({
    gameId,
    turn: 1,
    active: 0,
    deadline: sql`${SITE_NOW} + ${turnMs({ terms, clock, days }) + bankMs(clock)}`,
    bankMs0: bankMs(clock),
    bankMs1: bankMs(clock),
    toldTurn: terms.pace === 'days' ? 0 : null,
  });
  refreshPages(tx, listedBy(terms), ...accountIds);
  return gameId;
}
