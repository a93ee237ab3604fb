import { randomUUID } from 'node:crypto';
import { lockAccounts, notify } from '@/server/modules/account';
import { post, purseOf } from '@/server/modules/collection';
import type { Database, Transaction } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import {
  changeTournament,
  type TournamentEntry,
  isDeleted,
  logAct,
  readEntries,
  updateEntry,
  updateTournament,
} from './store';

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
    // A deleted account keeps its place, and there is nobody to pay.
    if (packs === 0 || (await isDeleted(tx, entry))) continue;
    const requestId = prizePacks === null ? `prize ${id}` : `prize ${id} ${randomUUID()}`;
    await post(tx, { accountId, kind: 'grant', source: 'event', requestId }, { packs });
    await updateEntry(tx, id, player, { prizePacks: (prizePacks ?? 0) + packs });
    if (packs < 0) continue;
    await notify(tx, [accountId], { kind: 'packs-granted', packs });
    paid += 1;
  }
  return paid;
}

/** The host's prizes, once for a tournament: `packs[0]` to the winner, and so on down. Gives how many were paid. */
export function awardPrizes(db: Database, id: string, packs: number[]): Promise<number> {
  return db.transaction(async (outer) => {
    const accountIds = (await readEntries(outer, id)).map(({ accountId }) => accountId);
    await lockAccounts(outer, accountIds);
    return changeTournament(outer, id, async (tx, { stage, prizes, entries }) => {
      if (stage !== 'finished')
        throw new Refusal('CONFLICT', 'event-not-finished', 'Prizes are for an event that has finished.');
      if (prizes) throw new Refusal('CONFLICT', 'prizes-given', 'This event has had its prizes.');
      await updateTournament(tx, id, { prizes: packs });
      const paid = await settlePrizes(tx, id, packs);
      const places = entries.filter(({ place }) => place !== null).length;
      await logAct(tx, id, { kind: 'prizes', packs: packs.slice(0, places) });
      return paid;
    });
  });
}
