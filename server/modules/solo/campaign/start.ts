import { plainCopies } from '@/engine';
import { findEncounter, foeCards, HERO, isOpen, scenarioOf } from '@/engine/solo';
import { lockActiveAccounts } from '@/server/modules/account';
import { deckForPlay } from '@/server/modules/collection';
import { createGame, type Terms } from '@/server/modules/game';
import type { Database } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import { progressOf } from './progress';

const TERMS = {
  source: 'campaign',
  format: 'standard',
  ratingPool: null,
  rewards: true,
  honours: true,
  noShow: 'aborts',
  pace: 'solo',
} satisfies Omit<Terms, 'sourceId'>;

/** Starts an encounter with one of the account's decks. If that encounter is under way, gives its game. */
export function startEncounter(
  db: Database,
  accountId: string,
  asked: { encounter: string; deckId: string },
): Promise<{ gameId: string }> {
  const encounter = findEncounter(asked.encounter);
  if (!encounter) throw new Refusal('NOT_FOUND', 'no-such-encounter', 'There is no such encounter.');
  const { id, level, deck, twist } = encounter;
  const scenario = scenarioOf(twist);
  return db.transaction(async (tx) => {
    await lockActiveAccounts(tx, [accountId]);
    const { won, playing } = await progressOf(tx, accountId);
    if (playing?.encounter === id) return { gameId: playing.gameId };
    if (playing)
      throw new Refusal(
        'CONFLICT',
        'encounter-under-way',
        'You have another encounter under way. Finish or concede it first.',
      );
    if (!isOpen(encounter, won))
      throw new Refusal('FORBIDDEN', 'encounter-locked', 'Win the encounters before this one first.');
    const gameId = await createGame(tx, {
      terms: { ...TERMS, sourceId: id },
      clock: null,
      entrants: [
        { accountId, botLevel: null, deck: await deckForPlay(tx, accountId, asked.deckId, TERMS.format) },
        {
          accountId: null,
          botLevel: level,
          character: id,
          deck: { id: null, name: deck.name, copies: plainCopies(foeCards(deck, scenario.ruleset)) },
        },
      ],
      firstSeat: HERO,
      ...scenario,
    });
    return { gameId };
  });
}
