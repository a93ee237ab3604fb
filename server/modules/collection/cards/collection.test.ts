import { eq, sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { CURRENT_RULESET } from '@/engine';
import { dustValue, ECONOMY } from '@/engine/collection';
import { violates } from '@/server/platform/db';
import { describeSite, PASSWORD } from '@/server/testing';
import { auditLedger, grantPacks } from '.';
import { copies, purses } from './tables';
import { countOf, give, giveCopy, request } from './testing';

describeSite('a collection', (site) => {
  test('begins with the starter deck, five packs and the dust for a rare card', async () => {
    const { api } = await site.player();
    const { packs, gold, dust, cards } = await api.collection.get();
    expect({ packs, gold, dust }).toEqual({ packs: 5, gold: 0, dust: ECONOMY.craftCost.rare });
    expect(cards.flatMap(({ id, count }) => Array(count).fill(id)).sort()).toEqual(
      CURRENT_RULESET.starters[0].cards.toSorted(),
    );
  });

  test('an unknown starter deck makes no account', async () => {
    const form = { name: 'Picky', password: PASSWORD };
    await expect(site.visitor.account.signUp({ ...form, starter: 'gold' })).rejects.toThrow('no such starter');
    await expect(
      site.visitor.account.signUp({ ...form, starter: CURRENT_RULESET.starters[2]!.id }),
    ).resolves.toBeDefined();
  });

  test('a repeated opening gives the same pack, and a reused id is refused', async () => {
    const { api } = await site.player();
    const asked = request();
    const pack = await api.collection.openPack(asked);
    expect(pack.cards).toHaveLength(5);
    expect(await api.collection.openPack({ requestId: asked.requestId.toUpperCase() })).toEqual(pack);
    await expect(api.collection.openPack({ ...asked, count: 2 })).rejects.toMatchObject({ code: 'CONFLICT' });
    await expect(api.collection.buyPack(asked)).rejects.toMatchObject({ code: 'CONFLICT' });
    expect((await api.collection.get()).packs).toBe(4);
  });

  test('welcome packs give bound copies, and later ones tradable copies, of the chosen set', async () => {
    const player = await site.player();
    await grantPacks(site.db, player.id, 1);
    await expect(player.api.collection.openPack({ ...request(), count: 7 })).rejects.toThrow('only 6');
    const { cards } = await player.api.collection.openPack({ ...request(), count: 6, set: 'classic' });
    expect(cards.map(({ bound }) => bound)).toEqual([...Array(25).fill(true), ...Array(5).fill(false)]);
    expect(new Set(cards.map((pull) => CURRENT_RULESET.card(pull.card).set))).toEqual(new Set(['classic']));
    await expect(player.api.collection.openPack(request())).rejects.toThrow('no packs');
  });

  test('the wait for a legendary carries from one opening to the next', async () => {
    const { id, api } = await site.player();
    await site.db
      .update(purses)
      .set({ packsWithoutLegendary: ECONOMY.pity - 1 })
      .where(eq(purses.accountId, id));
    const { cards } = await api.collection.openPack(request());
    expect(cards.map((pull) => CURRENT_RULESET.card(pull.card).rarity)).toContain('legendary');
    expect((await api.collection.get()).legendaryWithin).toBe(ECONOMY.pity);
  });

  test('gold buys packs, and never goes below nothing', async () => {
    const player = await site.player();
    await give(site, player, { gold: ECONOMY.packPrice + 1 });
    await player.api.collection.buyPack(request());
    await expect(player.api.collection.buyPack(request())).rejects.toThrow('you have 1.');
    expect(await player.api.collection.get()).toMatchObject({ gold: 1, packs: 6 });
    await expect(give(site, player, { gold: -2 })).rejects.toSatisfy((error) => violates(error, 'purses_not_negative'));
  });

  test('crafting spends bound dust first, and binds what it touches', async () => {
    const player = await site.player();
    const cost = ECONOMY.craftCost.epic;
    await give(site, player, { boundDust: 1 - ECONOMY.welcomeDust, dust: 2 * cost });
    const three = { ...request(), cards: ['haste', 'haste', 'haste'] };
    await expect(player.api.collection.craft(three)).rejects.toThrow(`takes ${3 * cost} dust`);
    const {
      copies: [first, second],
    } = await player.api.collection.craft({ ...request(), cards: ['Haste', 'haste'] });
    expect([first!.bound, second!.bound, second!.serial - first!.serial]).toEqual([true, false, 1]);
    expect(await player.api.collection.get()).toMatchObject({ dust: 1, boundDust: 0 });
    expect(await player.api.collection.copies({ card: 'haste' })).toMatchObject([
      { openedBy: player.name },
      { origin: 'craft' },
    ]);

    await player.api.collection.dissolve({ ...request(), copyIds: [first!.id, second!.id] });
    const value = dustValue('epic', 'normal');
    expect(await player.api.collection.get()).toMatchObject({ dust: 1 + 2 * value, boundDust: value });
  });

  test('dissolving is all or nothing, and spares starter copies and those of others', async () => {
    const [player, other] = [await site.player(), await site.player()];
    const mine = await giveCopy(site, player, 'haste');
    const [starter] = await player.api.collection.copies({ card: CURRENT_RULESET.starters[0].cards[0]! });
    const dissolve = (...copyIds: string[]) => player.api.collection.dissolve({ ...request(), copyIds });
    await expect(dissolve(mine, starter!.id)).rejects.toThrow('Starter copies');
    await expect(dissolve(mine, await giveCopy(site, other, 'haste'))).rejects.toThrow('not yours');
    await expect(dissolve(mine, mine)).rejects.toThrow('listed twice');
    expect(await countOf(player, 'haste')).toBe(1);
  });

  test('spares are the plain copies beyond a playable set', async () => {
    const player = await site.player();
    for (const finish of ['foil', 'secret', 'foil'] as const) await giveCopy(site, player, 'enrage', finish);
    await giveCopy(site, player, 'haste');
    await giveCopy(site, player, 'standstill');
    const spares = [await giveCopy(site, player, 'standstill'), await giveCopy(site, player, 'enrage')];
    expect((await player.api.collection.spares()).map(({ id }) => id).sort()).toEqual(spares.sort());
  });

  test('the audit is clean, and notices gold or a copy that moves without an entry', async () => {
    const [a, b] = [await site.player(), await site.player()];
    const copy = await giveCopy(site, a, 'haste');
    expect(await auditLedger(site.db)).toEqual([]);
    await site.db
      .update(purses)
      .set({ gold: sql`gold + 1` })
      .where(eq(purses.accountId, a.id));
    await site.db.update(copies).set({ ownerId: b.id, serial: 9999 }).where(eq(copies.id, copy));
    expect(await auditLedger(site.db)).toHaveLength(4);
  });
});
