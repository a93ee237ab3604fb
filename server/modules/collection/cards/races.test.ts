import { afterEach, expect, test } from 'vitest';
import { ECONOMY } from '@/engine/collection';
import { Refusal } from '@/server/platform/refusal';
import { describeOnPostgres } from '@/server/testing';
import { auditLedger } from '.';
import { countOf, give, giveCopy, request, traders } from './testing';

/** How many of the calls succeed. The others must be refused: a deadlock or a broken constraint fails the test. */
async function winners(calls: Promise<unknown>[]) {
  const results = await Promise.allSettled(calls);
  for (const result of results) if (result.status === 'rejected') expect(result.reason).toBeInstanceOf(Refusal);
  return results.filter(({ status }) => status === 'fulfilled').length;
}

const times = <T>(count: number, call: () => T) => Array.from({ length: count }, call);

describeOnPostgres('races over gold, dust and cards', (site) => {
  afterEach(async () => expect(await auditLedger(site.db)).toEqual([]));

  test('twelve openings of five packs, on two servers, open five', async () => {
    const player = await site.player();
    const servers = [player.api, player.on(await site.anotherServer())];
    expect(await winners(servers.flatMap((api) => times(6, () => api.collection.openPack(request()))))).toBe(5);
    const { packs, cards } = await player.api.collection.get();
    expect([packs, cards.reduce((sum, { count }) => sum + count, 0)]).toEqual([0, 45]);
  });

  test('one request sent eight times at once opens one pack', async () => {
    const { api } = await site.player();
    const asked = request();
    const answers = await Promise.all(times(8, () => api.collection.openPack(asked)));
    for (const answer of answers) expect(answer).toEqual(answers[0]);
    expect((await api.collection.get()).packs).toBe(4);
  });

  test('players who open packs at once get different serial numbers', async () => {
    const players = await Promise.all(times(6, () => site.player()));
    const opened = await Promise.all(
      players.map(({ api }) => api.collection.openPack({ ...request(), count: 5, set: 'classic' })),
    );
    const prints = opened.flatMap(({ cards }) =>
      cards.map(({ card, finish, serial }) => `${card} ${finish} ${serial}`),
    );
    expect(new Set(prints).size).toBe(150);
  });

  test('dust for two crafts makes two cards, and gold for one pack buys one', async () => {
    const player = await site.player();
    await give(site, player, { dust: 2 * ECONOMY.craftCost.epic, gold: ECONOMY.packPrice });
    const crafts = times(6, () => player.api.collection.craft({ ...request(), cards: ['haste'] }));
    const purchases = times(4, () => player.api.collection.buyPack(request()));
    expect(await Promise.all([winners(crafts), winners(purchases)])).toEqual([2, 1]);
  });

  test('a copy dissolves once', async () => {
    const player = await site.player();
    const copyIds = [await giveCopy(site, player, 'haste')];
    expect(await winners(times(6, () => player.api.collection.dissolve({ ...request(), copyIds })))).toBe(1);
  });

  test('a copy offered to two players and dissolved, all at once, goes one way', async () => {
    const [[a, b], [c]] = [await traders(site), await traders(site)];
    for (let round = 0; round < 8; round++) {
      const give = [await giveCopy(site, a, 'haste')];
      const toB = await a.api.trade.offer({ ...request(), to: b.name, give, get: [] });
      const toC = await a.api.trade.offer({ ...request(), to: c.name, give, get: [] });
      const calls: Promise<unknown>[] = [b.api.trade.accept(toB), c.api.trade.accept(toC)];
      if (round % 2) calls.push(a.api.collection.dissolve({ ...request(), copyIds: give }));
      expect(await winners(calls)).toBe(1);
      expect(await countOf(a, 'haste')).toBe(0);
    }
  });

  test('crossing offers, and an acceptance against a withdrawal, have one winner', async () => {
    const [a, b] = await traders(site);
    for (let round = 0; round < 5; round++) {
      const [x, y] = [[await giveCopy(site, a, 'haste')], [await giveCopy(site, b, 'enrage')]];
      const there = await a.api.trade.offer({ ...request(), to: b.name, give: x, get: y });
      const back = await b.api.trade.offer({ ...request(), to: a.name, give: y, get: x });
      expect(await winners([b.api.trade.accept(there), a.api.trade.accept(back)])).toBe(1);
      const again = await a.api.trade.offer({ ...request(), to: b.name, give: y, get: x });
      expect(await winners([b.api.trade.accept(again), a.api.trade.withdraw(again)])).toBe(1);
    }
  });

  test('of two saves from one version of a deck, one is refused', async () => {
    const { api, deckId } = await site.player();
    const deck = await api.deck.get({ id: deckId });
    expect(await winners(['One', 'Two', 'Three'].map((name) => api.deck.save({ ...deck, name })))).toBe(1);
  });
});
