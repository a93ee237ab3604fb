import { randomUUID } from 'node:crypto';
import { eq, sql } from 'drizzle-orm';
import { botsAmong, lockAccounts, notify } from '@/server/modules/account';
import { post, purseOf } from '@/server/modules/collection';
import type { Database, Transaction } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import {
  changeTournament,
  isDeleted,
  logTournamentAct,
  readEntries,
  type TournamentChange,
  type TournamentEntry,
  updateEntry,
  updateTournament,
} from './store';
import { tournamentEntries, tournaments } from './tables';

/** A banned player gives back as much of their prize as they have packs for. Anyone else who moves down keeps theirs. */
async function packsDue(tx: Transaction, entry: TournamentEntry, prizes: readonly number[]): Promise<number> {
  const paid = entry.prizePacks ?? 0;
  if (entry.banned) return -Math.min(paid, (await purseOf(tx, entry.accountId)).packs);
  return entry.place === null ? 0 : Math.max(0, (prizes[entry.place - 1] ?? 0) - paid);
}

/**
 * Brings what each player has been paid up to the prize for their place, so that nobody is paid twice however often the
 * places change. Gives how many were paid. The caller has locked the players' accounts, and the tournament.
 */
export async function settlePrizes(tx: Transaction, id: string, prizes: readonly number[]): Promise<number> {
  let paid = 0;
  for (const entry of await readEntries(tx, id)) {
    const { accountId, player, prizePacks } = entry;
    const packs = await packsDue(tx, entry, prizes);
    // A deleted account or a bot keeps its place, and is not paid. A guest is, and opens the packs on signing up.
    if (packs === 0 || (await isDeleted(tx, entry)) || (await botsAmong(tx, [accountId])) > 0) continue;
    const requestId = prizePacks === null ? `prize ${id}` : `prize ${id} ${randomUUID()}`;
    await post(tx, { accountId, kind: 'grant', source: 'event', requestId }, { packs });
    await updateEntry(tx, id, player, { prizePacks: (prizePacks ?? 0) + packs });
    if (packs < 0) continue;
    await notify(tx, [accountId], { kind: 'packs-granted', packs });
    paid += 1;
  }
  return paid;
}

function withPlayersLocked<T>(db: Database, id: string, change: TournamentChange<T>): Promise<T> {
  return db.transaction(async (tx) => {
    await lockAccounts(
      tx,
      (await readEntries(tx, id)).map(({ accountId }) => accountId),
    );
    return changeTournament(tx, id, change);
  });
}

/** The host's prizes, once for a tournament: `packs[0]` to the winner, and so on down. Gives how many were paid. */
export function awardPrizes(db: Database, id: string, packs: number[]): Promise<number> {
  return withPlayersLocked(db, id, async (tx, { stage, prizes, entries }) => {
    if (stage !== 'finished')
      throw new Refusal('CONFLICT', 'event-not-finished', 'Prizes are for an event that has finished.');
    if (prizes) throw new Refusal('CONFLICT', 'prizes-given', 'This event has had its prizes.');
    await updateTournament(tx, id, { prizes: packs });
    const paid = await settlePrizes(tx, id, packs);
    const places = entries.filter(({ place }) => place !== null).length;
    await logTournamentAct(tx, id, { kind: 'prizes', packs: packs.slice(0, places) });
    return paid;
  });
}

/** Settles the prizes of tournaments whose places a migration has changed. For any other, it finds nothing to pay. */
export async function settleOldPrizes({ db }: { db: Database }): Promise<void> {
  const due = await db
    .selectDistinct({ id: tournaments.id })
    .from(tournaments)
    .innerJoin(tournamentEntries, eq(tournamentEntries.eventId, tournaments.id))
    .where(
      sql`(${tournaments.prizes} ->> (${tournamentEntries.place} - 1))::integer > coalesce(${tournamentEntries.prizePacks}, 0)`,
    );
  for (const { id } of due) await withPlayersLocked(db, id, (tx, { prizes }) => settlePrizes(tx, id, prizes ?? []));
}
