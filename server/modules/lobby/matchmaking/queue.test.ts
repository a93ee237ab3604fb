import { eq, sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { eraseDecks } from '@/server/modules/collection';
import { engagements } from '@/server/modules/game';
import { describeSite, type TestPlayer } from '@/server/testing';
import { startGame } from '@/server/testing/games';
import { expireTickets, pairQueue } from '.';

describeSite('the queue', (site) => {
  const join = ({ api, deckId }: TestPlayer, mode = 'casual') => api.queue.join({ deckId, mode });
  const stateOf = async ({ api }: TestPlayer) => (await api.queue.status()).state;
  const beAway = ({ id }: TestPlayer, seconds: number) =>
    site.db
      .update(engagements)
      .set({ seenAt: sql`seen_at - ${seconds * 1000}` })
      .where(eq(engagements.accountId, id));

  test('two tabs that join are one ticket, which is never paired with itself', async () => {
    const player = await site.player();
    await Promise.all([join(player), join(player, 'ranked'), join(player)]);
    await pairQueue(site.services, 'casual');
    const { casual, ranked } = await site.visitor.queue.counts();
    expect(casual + ranked).toBe(1);
    expect(await stateOf(player)).toBe('waiting');
    await player.api.queue.leave();
    expect(await stateOf(player)).toBe('idle');
  });

  test('players of different queues are not paired', async () => {
    const [a, b] = [await site.player(), await site.player()];
    await join(a);
    await join(b, 'ranked');
    await Promise.all([pairQueue(site.services, 'casual'), pairQueue(site.services, 'ranked')]);
    expect([await stateOf(a), await stateOf(b)]).toEqual(['waiting', 'waiting']);
    await join(b);
    await pairQueue(site.services, 'casual');
    expect(await a.api.queue.status()).toEqual({ state: 'playing', gameId: (await b.api.queue.status()).gameId });
  });

  test('someone in a game can neither queue nor leave it by leaving the queue', async () => {
    const [player] = (await startGame(site)).seats;
    await expect(join(player)).rejects.toThrow('already in a game');
    await player.api.queue.leave();
    expect(await stateOf(player)).toBe('playing');
  });

  test("another player's deck is refused", async () => {
    const [a, b] = [await site.player(), await site.player()];
    await expect(join({ ...a, deckId: b.deckId })).rejects.toMatchObject({ code: 'NOT_FOUND' });
  });

  test('a deck that has gone since joining loses its ticket, and the opponent keeps theirs', async () => {
    const [a, b] = [await site.player(), await site.player()];
    await join(a);
    await join(b);
    await site.db.transaction((tx) => eraseDecks(tx, a.id));
    await pairQueue(site.services, 'casual');
    expect([await stateOf(a), await stateOf(b)]).toEqual(['idle', 'waiting']);
    expect(await a.api.inbox.list()).toMatchObject([{ kind: 'queue-deck-unfit', deck: 'deleted' }]);
    await b.api.queue.leave();
  });

  test('someone who has closed their tab is not paired until they are back', async () => {
    const [a, b] = [await site.player(), await site.player()];
    const disconnect = site.services.presence.enter(a.id);
    await join(a);
    disconnect();
    await join(b);
    await pairQueue(site.services, 'casual');
    expect(await stateOf(b)).toBe('waiting');
    site.services.presence.enter(a.id);
    await pairQueue(site.services, 'casual');
    expect(await stateOf(b)).toBe('playing');
  });

  test('a ticket lives on while its owner asks or is connected, and then expires', async () => {
    const player = await site.player();
    await join(player);
    await beAway(player, 40);
    await stateOf(player);
    await expireTickets(site.db);
    expect(await stateOf(player)).toBe('waiting');

    const disconnect = site.services.presence.enter(player.id);
    await site.services.presence.sync();
    await beAway(player, 40);
    await expireTickets(site.db);
    expect(await stateOf(player)).toBe('waiting');

    disconnect();
    await site.services.presence.sync();
    await beAway(player, 40);
    await expireTickets(site.db);
    expect(await stateOf(player)).toBe('idle');
    expect(await player.api.inbox.list()).toMatchObject([{ kind: 'queue-lapsed' }]);
  });
});
