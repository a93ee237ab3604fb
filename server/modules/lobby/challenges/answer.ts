import { and, eq } from 'drizzle-orm';
import type { CardId } from '@/engine';
import { isMade, rulesetWith } from '@/engine/made';
import { lockActiveAccounts, notify, type Presence, refuseIfBlocked } from '@/server/modules/account';
import { deckForPlay, unfitDeck } from '@/server/modules/collection';
import { createGame, games, liveGameOf, seats, unfinishedGames } from '@/server/modules/game';
import { copiesWith } from '@/server/modules/workshop';
import { type Database, only, type Queries, type Transaction } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import { refuseUnfairToPeople } from './fairness';
import { announceClosed } from './close';
import { findChallenge, isOpen, type ChallengeRow } from './list';
import { challenges } from './tables';

const CLOSED = 'This challenge is no longer open.';

export interface Acceptance {
  deckId: string;
  /** Whether the player agrees to a rated game. It is rated only if the challenger asked for one too. */
  rated: boolean;
  /** The cards that they take from the challenge's set. */
  made: CardId[];
}

export async function madeCardsPlayed(db: Queries, gameId: string, accountId: string): Promise<CardId[]> {
  const { setup, seat } = only(
    await db
      .select({ setup: games.setup, seat: seats.seat })
      .from(games)
      .innerJoin(seats, and(eq(seats.gameId, games.id), eq(seats.accountId, accountId)))
      .where(eq(games.id, gameId)),
  );
  return setup.decks[seat].cards.map(({ card }) => card).filter(isMade);
}

/** Starts the game. The caller has locked both accounts. */
export async function startChallenge(
  tx: Transaction,
  row: ChallengeRow,
  accountId: string,
  answer: Acceptance,
): Promise<string> {
  const { id, challengerId, clock, days, format, set } = row;
  const [now] = await tx
    .select({ open: isOpen, gameId: challenges.gameId })
    .from(challenges)
    .where(eq(challenges.id, id))
    .for('update');
  // Accepting twice, as after a lost answer, gives the same game.
  if (now?.gameId && (await unfinishedGames(tx, accountId)).some((game) => game.id === now.gameId)) return now.gameId;
  if (!now?.open) throw new Refusal('CONFLICT', 'challenge-closed', CLOSED);
  await refuseIfBlocked(tx, accountId, challengerId);

  const deck = await deckForPlay(tx, accountId, answer.deckId, format);
  const theirDeck = await deckForPlay(tx, challengerId, row.deckId, format).catch((error: unknown) => {
    // Hide the real reason, which would name cards of the challenger's deck.
    throw error instanceof Refusal
      ? new Refusal('CONFLICT', 'challenger-deck-not-ready', "The challenger's deck can no longer be played.")
      : error;
  });
  // A rematch is played with the same decks, whichever way it is accepted.
  const made = row.rematchOf ? await madeCardsPlayed(tx, row.rematchOf, accountId) : answer.made;
  const pace = days === null ? 'live' : 'days';
  const rated = row.rated && answer.rated;
  await refuseUnfairToPeople(tx, [challengerId, accountId], { listed: row.listed, rated });
  const gameId = await createGame(tx, {
    terms: {
      source: 'challenge',
      sourceId: id,
      format,
      ratingPool: rated ? pace : null,
      rewards: format === 'standard',
      honours: true,
      noShow: rated ? 'loses' : 'aborts',
      pace,
    },
    clock,
    days,
    ruleset: set ? rulesetWith(set.cards) : undefined,
    firstSeat: row.challengerSeat,
    entrants: [
      {
        accountId: challengerId,
        botLevel: null,
        deck: { ...theirDeck, copies: copiesWith(set, theirDeck.copies, row.made) },
      },
      { accountId, botLevel: null, deck: { ...deck, copies: copiesWith(set, deck.copies, made) } },
    ],
  });
  await tx.update(challenges).set({ status: 'accepted', gameId }).where(eq(challenges.id, id));
  announceClosed(tx, { id, challengerId, challengedId: accountId });
  // A game by days does not open by itself in the challenger's browser, so send them a notice.
  if (pace === 'days') await notify(tx, [challengerId], { kind: 'challenge-begun', gameId }, accountId);
  return gameId;
}

export interface ChallengeServices {
  db: Database;
  presence: Presence;
}

/** Why a player could not sit down to a game now. */
export type Absence = 'away' | 'playing' | 'changing-deck';

export async function absenceOf({ db, presence }: ChallengeServices, accountId: string): Promise<Absence | null> {
  if (!presence.isPresent(accountId)) return 'away';
  return (await liveGameOf(db, accountId)) ? 'playing' : null;
}

async function challengeFor(db: Queries, accountId: string, id: string): Promise<ChallengeRow & { open: boolean }> {
  const row = await findChallenge(db, id);
  if (row.challengerId === accountId)
    throw new Refusal('BAD_REQUEST', 'not-yourself', 'You cannot accept your own challenge.');
  if ((row.challengedId ?? accountId) !== accountId) {
    throw new Refusal('FORBIDDEN', 'not-your-challenge', 'This challenge is for someone else.');
  }
  return row;
}

/** Starts the game now, whether or not the challenger is there. */
export async function acceptChallenge(
  { db, presence }: ChallengeServices,
  accountId: string,
  id: string,
  answer: Acceptance,
): Promise<{ gameId: string }> {
  const row = await challengeFor(db, accountId, id);
  const unseen = row.days === null && !presence.isPresent(row.challengerId);
  // An absent challenger would lose rating to a clock that they cannot know is running.
  if (unseen && row.open && row.rated && answer.rated) {
    throw new Refusal('CONFLICT', 'challenger-away', 'A rated live game begins only while the challenger is here.');
  }
  return db.transaction(async (tx) => {
    await lockActiveAccounts(tx, [accountId, row.challengerId]);
    const gameId = await startChallenge(tx, row, accountId, answer);
    if (gameId !== row.gameId && unseen) {
      await notify(tx, [row.challengerId], { kind: 'challenge-accepted', gameId }, accountId);
    }
    return { gameId };
  });
}

/**
 * Starts the game if the challenger is there and free, or it is by days, and otherwise says why not. A page calls it
 * again and again. Nothing is reserved meanwhile, so a player who leaves that page can't be given a game unseen.
 */
export async function meetChallenger(
  services: ChallengeServices,
  accountId: string,
  id: string,
  answer: Acceptance,
): Promise<{ gameId: string } | { absence: Absence }> {
  const { db } = services;
  const { challengerId, deckId: theirDeckId, format, days, open, listed } = await challengeFor(db, accountId, id);
  const absence =
    (days === null ? await absenceOf(services, challengerId) : null) ??
    ((await unfitDeck(db, challengerId, theirDeckId, format)) && 'changing-deck');
  if (!open || !absence) return acceptChallenge(services, accountId, id, answer);

  return db.transaction(async (tx) => {
    await refuseIfBlocked(tx, accountId, challengerId);
    await refuseUnfairToPeople(tx, [challengerId, accountId], { listed });
    await deckForPlay(tx, accountId, answer.deckId, format);
    const first = await tx
      .update(challenges)
      .set({ awaited: true })
      .where(and(eq(challenges.id, id), isOpen, eq(challenges.awaited, false)))
      .returning();
    if (first.length > 0) await notify(tx, [challengerId], { kind: 'challenge-awaited', challengeId: id }, accountId);
    return { absence };
  });
}
