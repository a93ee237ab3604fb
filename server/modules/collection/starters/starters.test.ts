// What the release's small site does not hold. server/testing/releases has the rest.
import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { CURRENT_RULESET, type Finish, plainCopies, RULESET_1 } from '@/engine';
import { dustValue, ECONOMY } from '@/engine/collection';
import { createAccount } from '@/server/modules/account';
import { describeSite } from '@/server/testing';
import { freshName } from '@/server/testing/client';
import { auditLedger, copies, holdingsOf, post } from '../cards';
import { mint } from '../cards/mint';
import { purses } from '../cards/tables';
import { giveCopy, request, traders } from '../cards/testing';
import { exportDecks } from '../decks';
import { renewStarters } from '.';

const weakened = CURRENT_RULESET.weakened.map(CURRENT_RULESET.card).find(({ rarity }) => rarity === 'rare')!.id;

describeSite('an upgrade of the rules', (site) => {
  test.each(RULESET_1.starters)('tops up whoever chose $name to its new list', async ({ id: chosen, cards }) => {
    const accountId = await site.db.transaction(async (tx) => {
      const { id } = await createAccount(tx, { name: freshName() }, {});
      await tx.insert(purses).values({ accountId: id });
      const made = await mint(
        tx,
        id,
        'starter',
        plainCopies(cards).map((copy) => ({ ...copy, bound: true })),
      );
      await post(tx, { accountId: id, kind: 'welcome', requestId: 'welcome' }, { gained: made.map((copy) => copy.id) });
      return id;
    });
    await renewStarters(site.services);

    const renewed = CURRENT_RULESET.starters.find(({ id }) => id === chosen)!.cards;
    const most = (card: string) => Math.max(...[cards, renewed].map((list) => list.filter((id) => id === card).length));
    expect(await exportDecks(site.db, accountId)).toMatchObject([{ cards: renewed }]);
    expect(new Map((await holdingsOf(site.db, accountId)).map(({ id, count }) => [id, count]))).toEqual(
      new Map([...cards, ...renewed].map((card) => [card, most(card)])),
    );
    expect(await auditLedger(site.db)).toEqual([]);
  });

  test('gives a new account nothing', async () => {
    const { api } = await site.player();
    const before = await api.account.export();
    await renewStarters(site.services);
    expect(await api.account.export()).toEqual(before);
  });

  test('refunds a copy once, whoever holds it, or pays its usual value if that is more', async () => {
    const [seller, buyer] = await traders(site);
    async function oldCopy(card: string, finish: Finish) {
      const id = await giveCopy(site, seller, card, finish);
      await site.db.update(copies).set({ rulesVersion: 1 }).where(eq(copies.id, id));
      return id;
    }
    const dissolve = async ({ api }, id: string) =>
      (await api.collection.dissolve({ ...request(), copyIds: [id] })).dust;

    const traded = await oldCopy(weakened, 'foil');
    await buyer.api.trade.accept(
      await seller.api.trade.offer({ ...request(), to: buyer.name, give: [traded], get: [] }),
    );
    await expect(dissolve(seller, traded)).rejects.toThrow('not yours');
    expect(await dissolve(buyer, traded)).toBe(ECONOMY.craftCost.rare);
    expect(await dissolve(seller, await oldCopy(weakened, 'secret'))).toBe(
      Math.max(ECONOMY.craftCost.rare, dustValue('rare', 'secret')),
    );
    const unchanged = CURRENT_RULESET.card('standstill');
    expect(await dissolve(seller, await oldCopy(unchanged.id, 'normal'))).toBe(dustValue(unchanged.rarity, 'normal'));
  });

  test('still refuses to dissolve a starter copy of a weakened card', async () => {
    const player = await site.player();
    const id = await giveCopy(site, player, weakened);
    await site.db.update(copies).set({ rulesVersion: 1, origin: 'starter', bound: true }).where(eq(copies.id, id));
    await expect(player.api.collection.dissolve({ ...request(), copyIds: [id] })).rejects.toThrow('Starter copies');
  });
});
