import type { Database } from '../../platform/db';
import { Refusal } from '../../platform/refusal';
import { lockAccounts } from '../accounts';
import { post } from '../collection';
import { notify } from '../inbox';
import { changeEvent, logAct, readEntries, updateEntry } from './store';

/** The host's prizes, once for an event: `packs[0]` to the winner, and so on down. Gives how many were paid. */
export function awardPrizes(db: Database, id: string, packs: number[]): Promise<number> {
  return db.transaction(async (outer) => {
    const accountIds = (await readEntries(outer, id)).map(({ accountId }) => accountId);
    await lockAccounts(outer, accountIds);
    return changeEvent(outer, id, async (tx, { stage, entries }) => {
      if (stage !== 'finished') throw new Refusal('CONFLICT', 'Prizes are for an event that has finished.');
      if (entries.some(({ prizePacks }) => prizePacks !== null))
        throw new Refusal('CONFLICT', 'This event has had its prizes.');
      const prizes = entries.flatMap((entry) => {
        const won = entry.place === null ? undefined : packs[entry.place - 1];
        return won ? [{ ...entry, won }] : [];
      });
      for (const { accountId, player, won } of prizes) {
        await post(tx, { accountId, kind: 'grant', requestId: `prize ${id}` }, { packs: won });
        await updateEntry(tx, id, player, { prizePacks: won });
        await notify(tx, [accountId], { kind: 'packs-granted', packs: won });
      }
      await logAct(tx, id, { kind: 'prizes', packs: packs.slice(0, prizes.length) });
      return prizes.length;
    });
  });
}
