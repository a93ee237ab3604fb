import { CURRENT_RULESET, plainCopies } from '@/engine';
import { type BotLevel, recipeFor } from '@/engine/bot';
import { deckCode, deckFaults, EVERY_CARD, type FormatId, FORMATS, readDeckOrCode } from '@/engine/collection';
import { lockActiveAccounts } from '@/server/modules/account';
import { deckForPlay } from '@/server/modules/collection';
import { createGame, type Entrant, type Terms } from '@/server/modules/game';
import type { Database } from '@/server/platform/db';
import { afterCommit } from '@/server/platform/hints';
import { secureRandom } from '@/server/platform/random-id';
import { Refusal } from '@/server/platform/refusal';
import type { Bots } from './players';

const TERMS: Omit<Terms, 'sourceId' | 'format' | 'rewards' | 'honours'> = {
  source: 'bot',
  ratingPool: null,
  noShow: 'aborts',
  pace: 'live',
};

const MOST_FAULTS = 3;

interface BotMatch {
  deckId: string;
  format: FormatId;
  level: BotLevel;
  /** The id of the format's ready-made deck that the bot plays. Without it, one is drawn. */
  recipe?: string;
  /** A deck's code or text, for the bot to play in place of a ready-made deck. */
  against?: string;
}

function readyMade({ format, recipe: id, level }: BotMatch): Entrant['deck'] {
  const recipe = recipeFor(FORMATS[format], id, level, secureRandom);
  if (!recipe) throw new Refusal('BAD_REQUEST', 'no-such-bot-deck', 'The bot has no such deck.');
  return { id: null, name: recipe.name, copies: plainCopies(recipe.cards) };
}

/** A list with a line that cannot be read is refused, as the bot would otherwise play another deck than was meant. */
function chosen(text: string, format: FormatId): Entrant['deck'] {
  const { cards, sorcerer, unread } = readDeckOrCode(text);
  const unreadable = unread.map(({ line, message }) => (line > 0 ? `Line ${line}: ${message}` : message));
  const faults =
    unreadable.length > 0 ? unreadable.slice(0, MOST_FAULTS) : deckFaults(FORMATS[format], cards, EVERY_CARD);
  if (faults.length > 0)
    throw new Refusal('BAD_REQUEST', 'bot-deck-unfit', `The bot cannot play that deck. ${faults.join(' ')}`, {
      faults,
    });
  return { id: null, name: 'A chosen deck', copies: plainCopies(cards), sorcerer };
}

/** Starts an untimed, unrated game, which takes the place of any ticket. Refuses if the account is already playing. */
export async function startBotGame(
  { db, bots }: { db: Database; bots: Bots },
  accountId: string,
  match: BotMatch,
): Promise<{ gameId: string }> {
  const { format, against } = match;
  const theirs = against === undefined ? readyMade(match) : chosen(against, format);
  // The code lets "Play again" find the deck.
  const sourceId =
    against === undefined
      ? null
      : deckCode(
          theirs.copies.map(({ card }) => card),
          theirs.sorcerer,
        );
  const mayPay = sourceId === null && FORMATS[format].ruleset === CURRENT_RULESET;
  return db.transaction(async (tx) => {
    await lockActiveAccounts(tx, [accountId]);
    const deck = await deckForPlay(tx, accountId, match.deckId, match.format);
    const gameId = await createGame(tx, {
      // Only a deck that the queues would take earns anything: under their rules, and against a ready-made deck.
      terms: { ...TERMS, sourceId, format, rewards: deck.owned && mayPay, honours: sourceId === null },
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
