import { eq, sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { describeSite, type TestPlayer } from '@/server/testing';
import { giveCopy, request, traders } from '../cards/testing';
import { expireTrades } from '.';
import { trades } from './tables';

describeSite('news of a trade offer', (site) => {
  async function offered() {
    const [a, b] = await traders(site);
    const copy = await giveCopy(site, a, 'haste');
    return { a, b, copy, offer: await a.api.trade.offer({ ...request(), to: b.name, give: [copy], get: [] }) };
  }
  const heard = async ({ api }: TestPlayer) =>
    (await api.inbox.list()).flatMap((each) => (each.kind === 'trade-closed' ? [[each.ending, each.from]] : []));

  test.each([
    ['accept', 'accepted'],
    ['decline', 'declined'],
  ] as const)('to %s it tells its sender, once', async (answer, ending) => {
    const { a, b, offer } = await offered();
    await Promise.all([b.api.trade[answer](offer), b.api.trade[answer](offer)]);
    expect([await heard(a), await heard(b)]).toEqual([[[ending, b.name]], []]);
  });

  test('a counter-offer and its withdrawal both reach the first sender', async () => {
    const { a, b, copy, offer } = await offered();
    await b.api.trade.withdraw(
      await b.api.trade.offer({ ...request(), to: a.name, give: [], get: [copy], counters: offer.id }),
    );
    expect((await heard(a)).map(([ending]) => ending)).toEqual(['withdrawn', 'countered']);
  });

  test('both hear at once that it is void', async () => {
    const { a, b, copy } = await offered();
    await a.api.collection.dissolve({ ...request(), copyIds: [copy] });
    expect([await heard(a), await heard(b)]).toEqual([[['void', b.name]], [['void', a.name]]]);
  });

  test('two jobs say once that it expired, and not to someone who has blocked its sender', async () => {
    const { a, b, offer } = await offered();
    await b.api.player.block({ name: a.name, blocked: true });
    await site.db
      .update(trades)
      .set({ expiresAt: sql`now()` })
      .where(eq(trades.id, offer.id));
    await Promise.all([expireTrades(site.db), expireTrades(site.db)]);
    expect([await heard(a), await heard(b)]).toEqual([[['expired', b.name]], []]);
  });
});
