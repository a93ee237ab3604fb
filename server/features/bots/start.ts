import { plainCopies } from '@/engine';
import { type BotLevel, recipeFor } from '@/engine/bot';
import { lockAccounts } from '../accounts';
import { deckForPlay } from '../decks';
import { createGame } from '../games';
import { secureRandom } from '../../platform/random-id';
import { Refusal } from '../../platform/refusal';
import type { Runtime } from '../../runtime';

interface BotMatch {
  deckId: string;
  level: BotLevel;
  /** The id of the starter deck or archetype that the bot plays. Without it, one is drawn. */
  recipe?: string;
}

/** Starts an untimed, unrated game, which takes the place of any ticket. Refuses if the account is already playing. */
export async function startBotGame(runtime: Runtime, accountId: string, match: BotMatch): Promise<{ gameId: string }> {
  const recipe = recipeFor(match.recipe, match.level, secureRandom);
  if (!recipe) throw new Refusal('BAD_REQUEST', 'The bot has no such deck.');
  const theirs = { id: null, name: recipe.name, copies: plainCopies(recipe.cards), owned: false };
  const gameId = await runtime.db.transaction(async (tx) => {
    await lockAccounts(tx, [accountId]);
    const deck = await deckForPlay(tx, accountId, match.deckId, 'any');
    return createGame(tx, {
      mode: 'bot',
      clock: null,
      entrants: [
        { accountId, botLevel: null, deck },
        { accountId: null, botLevel: match.level, deck: theirs },
      ],
    });
  });
  runtime.hints.touch(accountId);
  runtime.bots.wake(gameId);
  return { gameId };
}
