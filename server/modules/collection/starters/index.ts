import { CURRENT_RULESET } from '@/engine';
import type { Database } from '@/server/platform/db';
import type { Log } from '@/server/platform/log';
import { accountsOwedStarter, renewStarter } from '../cards';
import { giveDeck } from '../decks';

/**
 * Gives a new starter deck to each account whose own is from older rules. Every server does this as it starts, so it
 * reaches a restored backup too.
 * Each account is a transaction, so it may be cut short, or run on several servers at once.
 */
export async function renewStarters({ db, log }: { db: Database; log: Log }): Promise<void> {
  const owed = await accountsOwedStarter(db);
  if (owed.length > 0) log.info({ accounts: owed.length }, 'Giving out the new starter decks');
  for (const accountId of owed) {
    await db.transaction(async (tx) => {
      const starter = await renewStarter(tx, accountId);
      if (!starter) return;
      await giveDeck(tx, accountId, {
        ...starter,
        name: `${starter.name} (edition ${CURRENT_RULESET.version})`,
      });
    });
  }
}
