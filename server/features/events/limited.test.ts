import { expect, test } from 'vitest';
import { unused } from '@/engine/limited';
import { describeSite } from '../../testing';
import { begun } from './testing/club';

describeSite('limited events', (site) => {
  test('sealed decks come from the pool, are finished when time is up, and leave the collection alone', async () => {
    const { id, players, after } = await begun(site, 2, { decks: 'sealed', buildMinutes: 5 });
    const [quick, slow] = players.map(({ api }) => api);
    const collection = await slow!.collection.get();
    const { pool } = await quick!.event.cards({ id });
    expect(pool).toHaveLength(40);
    await expect(quick!.event.build({ id, cards: Array(5).fill(pool[0]) })).rejects.toThrow('your pool does not');
    await expect(quick!.event.build({ id, cards: pool.slice(0, 19), ready: true })).rejects.toThrow('Add 1 card');
    await quick!.event.build({ id, cards: pool.slice(0, 20), ready: true });

    const dealt = (await slow!.event.cards({ id })).pool;
    await slow!.event.leave({ id });
    await slow!.event.join({ id });
    await slow!.event.build({ id, cards: dealt.slice(-3) });
    expect((await after(60)).stage).toBe('building');
    expect((await after(240)).pairings[0]!.gameIds).toHaveLength(1);
    const { deck } = await slow!.event.cards({ id });
    expect([deck.length, deck.slice(0, 3), unused(deck, dealt)]).toEqual([20, dealt.slice(-3), []]);
    await expect(slow!.event.build({ id, cards: [] })).rejects.toThrow('cannot be changed');
    expect(await slow!.collection.get()).toEqual(collection);
  });

  test('a draft passes when all have picked or time is up, and a latecomer gets a pool', async () => {
    const { id, players, after } = await begun(site, 2, { decks: 'draft' });
    const [first, second] = players.map(({ api }) => api.event);
    const [card, other] = (await first!.cards({ id })).draft!.pack;
    await Promise.all([0, 1].map(() => first!.pick({ id, number: 0, card: card! })));
    await expect(first!.pick({ id, number: 0, card: other! })).rejects.toThrow('moved on');
    expect(await first!.cards({ id })).toMatchObject({ pool: [card], draft: { pick: 0, pack: [], waitingFor: 1 } });
    await second!.pick({ id, number: 0, card: (await second!.cards({ id })).draft!.pack[0]! });
    expect((await first!.cards({ id })).draft!.pack).toHaveLength(9);

    const late = (await site.player()).api.event;
    await late.join({ id });
    const { pool } = await late.cards({ id });
    while ((await after(40)).stage === 'drafting');
    expect((await first!.cards({ id })).pool).toEqual([card, ...Array(29).fill(expect.any(String))]);
    expect(await late.cards({ id })).toMatchObject({ pool, draft: null });
    expect(pool).toHaveLength(30);
  });
});
