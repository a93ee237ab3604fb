import { CURRENT_RULESET, plainCopies } from '@/engine';
import { type BotLevel, recipeFor } from '@/engine/bot';
import { type FormatId, FORMATS } from '@/engine/collection';
import { lockActiveAccounts } from '@/server/modules/account';
import { deckForPlay } from '@/server/modules/collection';
import { createGame, type Terms } from '@/server/modules/game';
import type { Database } from '@/server/platform/db';
import { afterCommit } from '@/server/platform/hints';
import { secureRandom } from '@/server/platform/random-id';
import { Refusal } from '@/server/platform/refusal';
import type { Bots } from './players';

const TERMS: Omit<Terms, 'format' | 'rewards'> = {
  source: 'bot',
  sourceId: null,
  ratingPool: null,
  noShow: 'aborts',
  pace: 'live',
};

interface BotMatch {
  deckId: string;
  format: FormatId;
  level: BotLevel;
  /** The id of the format's ready-made deck that the bot plays. Without it, one is drawn. */
  recipe?: string;
}

/** Starts an untimed, unrated game, which takes the place of any ticket. Refuses if the account is already playing. */
export async function startBotGame(
  { db, bots }: { db: Database; bots: Bots },
  accountId: string,
  match: BotMatch,
): Promise<{ gameId: string }> {
  const format = FORMATS[match.format];
  const recipe = recipeFor(format, match.recipe, match.level, secureRandom);
  if (!recipe) throw new Refusal('BAD_REQUEST', 'no-such-bot-deck', 'The bot has no such deck.');
  const theirs = { id: null, name: recipe.name, copies: plainCopies(recipe.cards) };
  return db.transaction(async (tx) => {
    await lockActiveAccounts(tx, [accountId]);
    const deck = await deckForPlay(tx, accountId, match.deckId, match.format);
    const gameId = await createGame(tx, {
      // Only a deck that the queues would take earns anything, and only under their rules.
      terms: { ...TERMS, format: match.format, rewards: deck.owned && format.ruleset === CURRENT_RULESET },
      clock: null,
      entrants: [
        { accountId, botLevel: null, deck },
        { accountId: null, botLevel: match.level, deck: theirs },
      ],
    });
    afterCommit(tx, () => bots.wake(gameId));
    return { gameId };
  });
}
