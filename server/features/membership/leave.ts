import type { Transaction } from '../../platform/db';
import { anonymiseAccount, lockAccounts } from '../accounts';
import { eraseAchievements } from '../achievements';
import { eraseBlocks } from '../blocks';
import { eraseFeats } from '../campaign';
import { eraseChallenges } from '../challenges';
import { eraseDecks } from '../decks';
import { eraseEvents, withdrawFromEvents } from '../events';
import { eraseFriends } from '../friends';
import { concede, dropTicket, eraseDeckNames, type GameServices, unfinishedGames } from '../games';
import { eraseNotices } from '../inbox';
import { changeBan, eraseModeration, type Order, orderDeletion } from '../moderation';
import { unsubscribe } from '../push';
import { erasePuzzles } from '../puzzles';
import { eraseRuns } from '../runs';
import { eraseSeasons } from '../seasons';
import { eraseRecord } from '../statistics';
import { withdrawTrades } from '../trades';
import { eraseWorkshop } from '../workshop';

/**
 * Takes an account out of play, so that nobody is left waiting for it. `onceOut` runs under the same lock that found
 * it in no game, so nothing can start in between.
 */
async function withdrawFromPlay(
  services: GameServices,
  accountId: string,
  onceOut?: (tx: Transaction) => Promise<void>,
): Promise<void> {
  const gameId = await services.db.transaction(async (tx) => {
    await lockAccounts(tx, [accountId]);
    await dropTicket(tx, accountId);
    await eraseChallenges(tx, accountId);
    await withdrawTrades(tx, accountId);
    await withdrawFromEvents(tx, accountId);
    const [playing] = await unfinishedGames(tx, accountId);
    if (!playing) await onceOut?.(tx);
    return playing?.id;
  });
  if (!gameId) return;
  // A game ends in a transaction of its own, which needs the lock.
  await concede(services, accountId, gameId);
  await withdrawFromPlay(services, accountId, onceOut);
}

/** Signs a player out, concedes their games, and keeps them out. */
export async function banPlayer(services: GameServices, order: Order): Promise<void> {
  await withdrawFromPlay(services, await changeBan(services.db, order, true));
}

export function deleteAccount(services: GameServices, accountId: string): Promise<void> {
  return withdrawFromPlay(services, accountId, async (tx) => {
    await eraseDecks(tx, accountId);
    await eraseDeckNames(tx, accountId);
    await eraseEvents(tx, accountId);
    await eraseRecord(tx, accountId);
    await erasePuzzles(tx, accountId);
    await eraseFeats(tx, accountId);
    await eraseRuns(tx, accountId);
    await eraseWorkshop(tx, accountId);
    await eraseBlocks(tx, accountId);
    await eraseFriends(tx, accountId);
    await eraseSeasons(tx, accountId);
    await eraseAchievements(tx, accountId);
    await eraseModeration(tx, accountId);
    await unsubscribe(tx, accountId);
    await eraseNotices(tx, accountId);
    await anonymiseAccount(tx, accountId);
  });
}

/** The same at a host's order, as for a player who asks for it and can't sign in. */
export async function deletePlayer(services: GameServices, order: Order): Promise<void> {
  await deleteAccount(services, await orderDeletion(services.db, order));
}
