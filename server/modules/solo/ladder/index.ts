import { CURRENT_RULESET, plainCopies, type School, usualSorcerer } from '@/engine';
import { findRung, LADDER, nearestRung, type Rung } from '@/engine/solo';
import { lockActiveAccounts, type SignedIn } from '@/server/modules/account';
import { deckForPlay } from '@/server/modules/collection';
import {
  createGame,
  ratingSummary,
  type FinishedGame,
  rateAgainstBot,
  type RatingSummary,
  type Terms,
  unfinishedGames,
} from '@/server/modules/game';
import type { Bots } from '@/server/modules/lobby';
import type { Database, Queries, Transaction } from '@/server/platform/db';
import { afterCommit } from '@/server/platform/hints';
import { Refusal } from '@/server/platform/refusal';

/** The pace `solo` leaves a player free for the queues. A game cannot be aborted, so leaving one loses it. */
const TERMS = {
  source: 'ladder',
  format: 'open',
  ratingPool: 'solo',
  honours: true,
  noShow: 'loses',
  pace: 'solo',
} satisfies Partial<Terms>;

export interface LadderRival extends Pick<Rung, 'id' | 'name' | 'rating' | 'about'> {
  school: School;
  deck: { id: string; name: string };
}

function describe({ id, name, rating, about, deck }: Rung): LadderRival {
  return {
    id,
    name,
    rating,
    about,
    school: usualSorcerer(CURRENT_RULESET, deck.cards),
    deck: { id: deck.id, name: deck.name },
  };
}

export const listRivals = (): LadderRival[] => LADDER.map(describe);

export interface LadderStanding {
  /** Null for someone who has not signed up. */
  solo: RatingSummary | null;
  /** The rival of the game under way, or else the one nearest in rating. */
  rival: LadderRival;
  gameId: string | null;
}

async function gameUnderWay(
  db: Queries,
  accountId: string,
): Promise<{ id: string; sourceId: string | null } | undefined> {
  return (await unfinishedGames(db, accountId)).find(({ source }) => source === 'ladder');
}

export async function ladderStanding(db: Queries, viewer: SignedIn | null): Promise<LadderStanding> {
  const solo = viewer && !viewer.guest ? await ratingSummary(db, viewer.id, 'solo') : null;
  const game = viewer ? await gameUnderWay(db, viewer.id) : undefined;
  const rung = findRung(game?.sourceId ?? null) ?? nearestRung(solo?.rating ?? 0);
  return { solo, rival: describe(rung), gameId: game?.id ?? null };
}

/** Starts a game against a rival. If one against that rival is under way, gives that. */
export function playRival(
  { db, bots }: { db: Database; bots: Bots },
  accountId: string,
  { id, deckId }: { id: string; deckId: string },
): Promise<{ gameId: string }> {
  const rung = findRung(id);
  if (!rung) throw new Refusal('NOT_FOUND', 'no-such-rival', 'There is no such rival.');
  const theirs = { id: null, name: rung.deck.name, copies: plainCopies(rung.deck.cards) };
  return db.transaction(async (tx) => {
    await lockActiveAccounts(tx, [accountId]);
    const underWay = await gameUnderWay(tx, accountId);
    if (underWay?.sourceId === id) return { gameId: underWay.id };
    if (underWay)
      throw new Refusal(
        'CONFLICT',
        'rival-under-way',
        'You have a game against another rival. Finish or concede it first.',
      );
    const deck = await deckForPlay(tx, accountId, deckId, TERMS.format);
    const gameId = await createGame(tx, {
      terms: { ...TERMS, sourceId: id, rewards: deck.owned },
      clock: null,
      entrants: [
        { accountId, botLevel: null, deck },
        { accountId: null, botLevel: rung.level, character: id, deck: theirs },
      ],
    });
    afterCommit(tx, () => bots.wake(gameId));
    return { gameId };
  });
}

/** An ending handler. */
export async function rateLadderGame(tx: Transaction, game: FinishedGame): Promise<void> {
  const rung = game.terms.source === 'ladder' && findRung(game.terms.sourceId);
  if (rung) await rateAgainstBot(tx, game, rung.rating);
}
