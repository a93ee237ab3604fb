import { and, eq, inArray, isNotNull, ne } from 'drizzle-orm';
import { fieldOf } from '@/engine/tournaments';
import { lockAccounts } from '@/server/modules/account';
import type { Transaction } from '@/server/platform/db';
import { revisePlaces } from './finish';
import { settlePrizes } from './prizes';
import { changeTournament, logTournamentAct, updateEntry } from './store';
import { tournamentEntries, tournaments } from './tables';

/** Locks the account, and everyone whom a change in its places could owe a prize. */
async function lockPrizewinners(tx: Transaction, accountId: string): Promise<void> {
  const withPrizes = tx
    .select({ id: tournaments.id })
    .from(tournamentEntries)
    .innerJoin(tournaments, and(eq(tournaments.id, tournamentEntries.eventId), isNotNull(tournaments.prizes)))
    .where(eq(tournamentEntries.accountId, accountId));
  const rivals = await tx
    .selectDistinct({ id: tournamentEntries.accountId })
    .from(tournamentEntries)
    .where(inArray(tournamentEntries.eventId, withPrizes));
  await lockAccounts(tx, [accountId, ...rivals.map(({ id }) => id)]);
}

/**
 * A ban takes a player's places in all their tournaments, however long ago, and an unban gives them back. Trophies and
 * prizes follow. This locks accounts, so it comes first in its transaction.
 */
export async function setBannedInTournaments(db: Transaction, accountId: string, banned: boolean): Promise<void> {
  await lockPrizewinners(db, accountId);
  const entered = await db
    .select({ id: tournamentEntries.eventId, player: tournamentEntries.player })
    .from(tournamentEntries)
    .where(and(eq(tournamentEntries.accountId, accountId), ne(tournamentEntries.banned, banned)))
    .orderBy(tournamentEntries.eventId);
  for (const { id, player } of entered) {
    await changeTournament(db, id, async (tx, tournament) => {
      await updateEntry(tx, id, player, { banned });
      if (tournament.stage === 'open' || tournament.stage === 'cancelled' || !fieldOf(tournament).includes(player))
        return;
      await logTournamentAct(tx, id, { kind: banned ? 'banned' : 'unbanned', player });
      if (tournament.stage === 'finished') await revisePlaces(tx, id);
      if (tournament.prizes) await settlePrizes(tx, id, tournament.prizes);
    });
  }
}
