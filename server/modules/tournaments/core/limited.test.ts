import { expect, test } from 'vitest';
import { unused } from '@/engine/limited';
import { describeSite, PASSWORD } from '@/server/testing';
import { entriesOf } from './store';
import { tournamentEntries } from './tables';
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
    expect(await first!.cards({ id })).toMatchObject({
      pool: [card],
      draft: { pick: 0, pack: [], awaited: [players[1]!.name] },
    });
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

  test('a draft waits neither for the picks nor for the deck of a player who is away', async () => {
    const { id, players, after, get } = await begun(site, 2, { decks: 'draft' });
    const [keen, gone] = players.map(({ api }) => api.event);
    const draft = async (who = keen!) => (await who.cards({ id })).draft;
    const take = async () => keen!.pick({ id, number: (await draft())!.pick, card: (await draft())!.pack[0]! });
    const missTwo = async () => {
      for (let times = 0; times < 2; times++) await take().then(() => after(40));
    };
    await missTwo();
    expect(await draft(gone)).toMatchObject({ away: true, awaited: [players[0]!.name] });
    await gone!.join({ id });
    expect((await draft())!.awaited).toHaveLength(2);
    await missTwo();
    while ((await draft())!.pack.length > 0) await take();
    await after();
    await keen!.build({ id, cards: (await keen!.cards({ id })).pool.slice(0, 20), ready: true });
    await after();
    expect((await get()).pairings[0]!.gameIds).toHaveLength(1);
  });

  test('sealed waits two minutes for an absentee to begin a deck', async () => {
    const { id, players, after } = await begun(site, 3, { decks: 'sealed' });
    for (const { api } of players.slice(1)) {
      await api.event.build({ id, cards: (await api.event.cards({ id })).pool.slice(0, 20), ready: true });
    }
    expect((await after(110)).stage).toBe('building');
    expect((await after(10)).stage).toBe('playing');
  });

  test('a match says when it waits for a latecomer’s deck', async () => {
    const { id, after } = await begun(site, 3, { decks: 'sealed', buildMinutes: 5 });
    await after(200);
    await (await site.player()).api.event.join({ id });
    const { pairings } = await after(100);
    expect(pairings.map(({ numbers, builtBy }) => numbers.includes(4) === (builtBy !== null))).toEqual([true, true]);
  });

  test('a draft that closes gives no pool to a deleted account', async () => {
    const { id, players, after } = await begun(site, 3, { decks: 'draft' });
    await players[2]!.api.account.delete({ password: PASSWORD });
    while ((await after(600)).round === 0);
    const rows = await site.db
      .select()
      .from(tournamentEntries)
      .where(entriesOf(id, [3]));
    expect(rows).toMatchObject([{ pool: [], deck: [] }]);
  });
});
