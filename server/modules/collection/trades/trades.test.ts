import { eq, sql } from 'drizzle-orm';
import { afterEach, expect, test } from 'vitest';
import { CURRENT_RULESET } from '@/engine';
import { setBlocked } from '@/server/modules/account';
import { describeSite, PASSWORD } from '@/server/testing';
import { auditLedger } from '../cards';
import { countOf, giveCopy, payGame, request, traders } from '../cards/testing';
import { expireTrades } from '.';
import { trades } from './tables';

describeSite('trading', (site) => {
  afterEach(async () => expect(await auditLedger(site.db)).toEqual([]));

  async function offered() {
    const [a, b] = await traders(site);
    const [haste, enrage] = [await giveCopy(site, a, 'haste', 'foil'), await giveCopy(site, b, 'enrage')];
    const terms = { ...request(), to: b.name, give: [haste], get: [enrage] };
    return { a, b, haste, enrage, terms, offer: await a.api.trade.offer(terms) };
  }

  test('accepting swaps the copies shown, once, and they remember who opened them', async () => {
    const { a, b, haste, enrage, terms, offer } = await offered();
    expect(await a.api.trade.offer(terms)).toEqual(offer);
    expect(await b.api.trade.inbox()).toEqual([{ id: offer.id, from: a.name }]);
    expect((await b.api.trade.list()).open).toMatchObject([
      { mine: false, partner: a.name, give: [{ id: enrage }], get: [{ id: haste }] },
    ]);
    await b.api.trade.accept(offer);
    await b.api.trade.accept(offer);
    expect(await b.api.collection.copies({ card: 'haste' })).toMatchObject([
      { id: haste, finish: 'foil', openedBy: a.name },
    ]);
    expect([await countOf(a, 'haste'), await countOf(a, 'enrage'), await countOf(b, 'enrage')]).toEqual([0, 1, 0]);
    expect(await a.api.trade.list()).toMatchObject({ open: [], closed: [{ status: 'accepted' }] });
  });

  test('only the recipient answers, only the sender withdraws, and strangers see nothing', async () => {
    const { a, b, offer } = await offered();
    await expect(a.api.trade.accept(offer)).rejects.toMatchObject({ code: 'FORBIDDEN' });
    await expect(b.api.trade.withdraw(offer)).rejects.toMatchObject({ code: 'FORBIDDEN' });
    await expect((await site.player()).api.trade.accept(offer)).rejects.toMatchObject({ code: 'NOT_FOUND' });
    await b.api.trade.decline(offer);
    await expect(b.api.trade.accept(offer)).rejects.toThrow('declined');
  });

  test('a counter-offer closes the first', async () => {
    const { a, b, haste, offer } = await offered();
    const counter = await b.api.trade.offer({ ...request(), to: a.name, give: [], get: [haste], counters: offer.id });
    await expect(b.api.trade.accept(offer)).rejects.toThrow('answered with another');
    await a.api.trade.accept(counter);
    expect([await countOf(b, 'haste'), await countOf(b, 'enrage')]).toEqual([1, 1]);
  });

  test('another copy of the same card does not stand in for one that was dissolved', async () => {
    const { a, b, haste, offer } = await offered();
    await giveCopy(site, a, 'haste');
    await a.api.collection.dissolve({ ...request(), copyIds: [haste] });
    await expect(b.api.trade.accept(offer)).rejects.toThrow('dissolved');
    expect(await b.api.trade.inbox()).toEqual([]);
  });

  test('an offer stays void when its copy leaves and comes back', async () => {
    const { a, b, haste, offer } = await offered();
    await b.api.trade.accept(await a.api.trade.offer({ ...request(), to: b.name, give: [haste], get: [] }));
    await a.api.trade.accept(await b.api.trade.offer({ ...request(), to: a.name, give: [haste], get: [] }));
    await expect(b.api.trade.accept(offer)).rejects.toThrow('changed hands');
  });

  test('an offer expires on time, swept or not', async () => {
    const { b, offer } = await offered();
    const row = eq(trades.id, offer.id);
    await site.db
      .update(trades)
      .set({ expiresAt: sql`now()` })
      .where(row);
    await expect(b.api.trade.accept(offer)).rejects.toThrow('expired');
    await expireTrades(site.db);
    expect(await site.db.select().from(trades).where(row)).toMatchObject([{ status: 'expired' }]);
  });

  test('blocking a player hides and stops their offer, and leaving the site withdraws it', async () => {
    const { a, b, offer } = await offered();
    await setBlocked(site.db, b.id, a.name, true);
    expect(await b.api.trade.inbox()).toEqual([]);
    await expect(b.api.trade.accept(offer)).rejects.toMatchObject({ code: 'FORBIDDEN' });
    await a.api.account.delete({ password: PASSWORD });
    await expect(b.api.trade.accept(offer)).rejects.toThrow('withdrawn');
  });

  test('both players need three rewarded games against people', async () => {
    const [[veteran], fresh] = [await traders(site), await site.player()];
    const give = [await giveCopy(site, fresh, 'haste')];
    for (const loser of [null, null, veteran, veteran]) await payGame(site, fresh, loser);
    await expect(fresh.api.trade.offer({ ...request(), to: veteran.name, give, get: [] })).rejects.toThrow('1 to go');
    await expect(veteran.api.trade.offer({ ...request(), to: fresh.name, give: [], get: give })).rejects.toThrow(
      'cannot trade yet',
    );
    await payGame(site, veteran, fresh);
    expect((await veteran.api.trade.binders({ name: fresh.name })).theirs).toMatchObject([{ id: give[0] }]);
  });

  test('bound copies, other people’s copies, empty offers and a fourth offer are refused', async () => {
    const { a, b, haste, enrage } = await offered();
    const send = (...give: string[]) => a.api.trade.offer({ ...request(), to: b.name, give, get: [] });
    const [starter] = await a.api.collection.copies({ card: CURRENT_RULESET.starters[0].cards[0]! });
    const { cards } = await a.api.collection.openPack(request());
    await expect(send(starter!.id)).rejects.toThrow('cannot be traded');
    await expect(send(cards[0]!.id)).rejects.toThrow('cannot be traded');
    await expect(send(enrage)).rejects.toMatchObject({ code: 'CONFLICT' });
    await expect(send()).rejects.toThrow('at least one');
    await send(haste);
    await send(haste);
    await expect(send(haste)).rejects.toThrow('3 open offers');
  });
});
