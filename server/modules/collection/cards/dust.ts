import { CURRENT_RULESET, plainCopies, type CardId } from '@/engine';
import { ECONOMY } from '@/engine/collection';
import { award } from '@/server/modules/account';
import type { Database } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import { announceDecksChanged, type CollectionServices } from './changes';
import { heldCopies, type OwnedCopy } from './holdings';
import { once } from './ledger';
import { mint } from './mint';

/** Crafts all of the cards or none. Bound dust is spent first, and a copy made with any of it is bound. */
export function craft(
  db: Database,
  accountId: string,
  request: { requestId: string; cards: CardId[] },
): Promise<{ copies: { id: string; card: CardId; serial: number; bound: boolean }[] }> {
  return once(db, accountId, 'craft', request, async (tx, { dust, boundDust }) => {
    let cost = 0;
    const orders = plainCopies(request.cards).map((copy) => {
      const bound = cost < boundDust;
      cost += ECONOMY.craftCost[CURRENT_RULESET.card(copy.card).rarity];
      return { ...copy, bound };
    });
    if (cost > dust + boundDust) {
      throw new Refusal(
        'PRECONDITION_FAILED',
        'not-enough-dust',
        `That takes ${cost} dust, and you have ${dust + boundDust}.`,
        { cost, held: dust + boundDust },
      );
    }
    const copies = await mint(tx, accountId, 'craft', orders);
    await award(tx, [accountId], ['crafter']);
    const boundSpent = Math.min(cost, boundDust);
    return {
      change: { boundDust: -boundSpent, dust: boundSpent - cost, gained: copies.map(({ id }) => id) },
      answer: { copies },
    };
  });
}

function worth(copies: OwnedCopy[]): number {
  return copies.reduce((sum, copy) => sum + copy.worth, 0);
}

/** Dissolves all of the copies or none. */
export async function dissolve(
  services: CollectionServices,
  accountId: string,
  request: { requestId: string; copyIds: string[] },
): Promise<{ dust: number }> {
  const gained = await once(services.db, accountId, 'dissolve', request, async (tx) => {
    const copies = await heldCopies(tx, accountId, request.copyIds);
    if (copies.length < request.copyIds.length)
      throw new Refusal('CONFLICT', 'copy-gone', 'One of those copies is not yours any more.');
    if (copies.some(({ origin }) => origin === 'starter')) {
      throw new Refusal('FORBIDDEN', 'starter-copy', 'Starter copies cannot be dissolved.');
    }
    const boundDust = worth(copies.filter(({ bound }) => bound));
    const dust = worth(copies);
    return { change: { boundDust, dust: dust - boundDust, lost: request.copyIds }, answer: { dust } };
  });
  await announceDecksChanged(services, { accountId });
  return gained;
}
