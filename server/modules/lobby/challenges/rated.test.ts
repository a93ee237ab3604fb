import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { describeSite, type TestPlayer } from '@/server/testing';
import { contest } from '@/server/testing/games';

const send = async ({ api, deckId }: TestPlayer, terms = {}) => (await api.challenge.create({ deckId, ...terms })).id;
const accept = ({ api, deckId }: TestPlayer, id: string, rated = true) => api.challenge.accept({ id, deckId, rated });

describeSite('rated challenges', (site) => {
  async function pair(): Promise<[TestPlayer, TestPlayer]> {
    const players: [TestPlayer, TestPlayer] = [await site.player(), await site.player()];
    for (const { id } of players) site.services.presence.enter(id);
    return players;
  }

  test.each([
    [true, true, 'live'],
    [true, false, null],
    [false, true, null],
  ])('asked: %s, agreed: %s, pool: %s', async (asked, agreed, ratingPool) => {
    const [a, b] = await pair();
    const game = await accept(b, await send(a, { rated: asked }), agreed);
    expect((await a.api.game.get(game)).terms).toMatchObject({ ratingPool, noShow: ratingPool ? 'loses' : 'aborts' });
  });

  test('one needs a clock, a rated format, and a challenger who is here', async () => {
    const [a, b] = [await site.player(), await site.player()];
    await expect(send(a, { rated: true, clock: null })).rejects.toThrow('needs a clock');
    await expect(send(a, { rated: true, format: 'anything' })).rejects.toThrow('Standard or Open');
    await expect(accept(b, await send(a, { rated: true }))).rejects.toThrow('while the challenger is here');
  });

  test('a friend who feeds wins gives less each time, and nothing by conceding at once', async () => {
    const [a, b] = await pair();
    let { gameId } = await accept(b, await send(a, { rated: true }));
    const gains = [];
    for (const played of [false, true, true]) {
      const seat = (await a.api.game.get({ gameId })).seat!;
      if (played) await contest({ gameId, seats: seat === 0 ? [a, b] : [b, a] });
      await b.api.game.concede({ gameId });
      gains.push((await a.api.game.get({ gameId })).players[seat].ratingChange);
      await a.api.challenge.rematch({ gameId });
      gameId = (await b.api.challenge.rematch({ gameId })).gameId!;
    }
    expect(gains[0]).toBeNull();
    expect(gains[2]).toBeGreaterThan(0);
    expect(gains[2]).toBeLessThanOrEqual(gains[1]! / 2);
  });

  test('a request that is sent again makes no second challenge', async () => {
    const [a, requestId] = [await site.player(), randomUUID()];
    const ids = await Promise.all([send(a, { requestId }), send(a, { requestId })]);
    expect(await a.api.challenge.mine()).toMatchObject([{ id: ids[0] }]);
    expect(ids[1]).toBe(ids[0]);
  });
});
