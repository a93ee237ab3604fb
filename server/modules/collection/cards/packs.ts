import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { CURRENT_RULESET, type SetId } from '@/engine';
import { ECONOMY, neediestSet, type Pull, rollPack } from '@/engine/collection';
import { award, lockAccounts, notify, refuseIfBot, refuseIfGuest } from '@/server/modules/account';
import type { Database } from '@/server/platform/db';
import { secureRandom } from '@/server/platform/random-id';
import { Refusal } from '@/server/platform/refusal';
import { countsIn, holdingsOf } from './holdings';
import { once, post } from './ledger';
import { mint } from './mint';
import { purses } from './tables';

export interface OpenedPacks {
  set: SetId;
  /** The cards of all the packs, in the order opened. */
  cards: (Pull & { id: string; name: string; serial: number; bound: boolean })[];
}

interface PackRequest {
  requestId: string;
  count: number;
}

export function buyPacks(db: Database, accountId: string, request: PackRequest): Promise<{ bought: number }> {
  return once(db, accountId, 'purchase', request, async (_, { gold }) => {
    const price = request.count * ECONOMY.packPrice;
    if (gold < price)
      throw new Refusal('PRECONDITION_FAILED', 'not-enough-gold', `That costs ${price} gold, and you have ${gold}.`, {
        cost: price,
        held: gold,
      });
    return { change: { gold: -price, packs: request.count }, answer: { bought: request.count } };
  });
}

/** Opens packs, welcome packs first. A pack belongs to no set until it is opened. */
export function openPacks(
  db: Database,
  accountId: string,
  request: PackRequest & { set?: SetId },
): Promise<OpenedPacks> {
  return once(db, accountId, 'opening', request, async (tx, purse) => {
    const { count } = request;
    const held = purse.packs + purse.boundPacks;
    if (held < count) {
      throw new Refusal(
        'PRECONDITION_FAILED',
        'not-enough-packs',
        held ? `You have only ${held} to open.` : 'You have no packs to open.',
        { held },
      );
    }
    const welcome = Math.min(count, purse.boundPacks);
    const luck = {
      owned: countsIn(await holdingsOf(tx, accountId)),
      packsWithoutLegendary: purse.packsWithoutLegendary,
    };
    const set = request.set ?? neediestSet(luck.owned);
    const pulls = Array.from({ length: count }, (_, index) =>
      rollPack(set, luck, secureRandom).map((pull) => ({
        ...pull,
        name: CURRENT_RULESET.card(pull.card).name,
        bound: index < welcome,
      })),
    );
    await award(tx, [accountId], ['first-pack']);
    const cards = await mint(tx, accountId, 'pack', pulls.flat());
    await tx
      .update(purses)
      .set({ packsWithoutLegendary: luck.packsWithoutLegendary })
      .where(eq(purses.accountId, accountId));
    return {
      change: { boundPacks: -welcome, packs: welcome - count, gained: cards.map(({ id }) => id) },
      answer: { set, cards },
    };
  });
}

/** An operator's gift, such as a prize. */
export function grantPacks(db: Database, accountId: string, packs: number): Promise<void> {
  return db.transaction(async (tx) => {
    await lockAccounts(tx, [accountId]);
    for (const refuse of [refuseIfBot, refuseIfGuest]) await refuse(tx, accountId, 'be given packs');
    await post(tx, { accountId, kind: 'grant', source: 'host', requestId: `grant ${randomUUID()}` }, { packs });
    await notify(tx, [accountId], { kind: 'packs-granted', packs });
  });
}
