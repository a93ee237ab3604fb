import { afterEach, expect, test } from 'vitest';
import { CURRENT_RULESET } from '@/engine';
import { performTask } from '@/server/operator';
import { describeSite, type TestPlayer } from '@/server/testing';
import { giveCopy, request, traders } from '../cards/testing';
import { listBans, storeBan } from '../decks';

describeSite('a deck that is queued or in a challenge', (site) => {
  afterEach(async () => {
    for (const card of await listBans(site.db)) await storeBan(site.db, card, false);
  });

  async function commit(player: TestPlayer) {
    const { api, deckId } = player;
    await api.queue.join({ deckId, mode: 'ranked' });
    const { id } = await api.challenge.create({ deckId });
    return {
      ...player,
      deck: await api.deck.get({ id: deckId }),
      states: async () => [(await api.queue.status()).state, (await api.challenge.get({ id })).status],
    };
  }

  test('keeps its place through an edit that leaves it ready, and loses it at one that does not', async () => {
    const { api, deck, states } = await commit(await site.player());
    const { version } = await api.deck.save({ ...deck, name: 'Renamed' });
    expect(await states()).toEqual(['waiting', 'open']);
    await api.deck.save({ ...deck, version, cards: deck.cards.slice(1) });
    expect(await states()).toEqual(['idle', 'open']);
    expect(await api.inbox.list()).toMatchObject([
      { kind: 'queue-deck-unfit', mode: 'ranked', deck: { name: deck.name, faults: ['Add 1 card: a deck has 20.'] } },
    ]);
  });

  test('ends both when it is deleted, and says so once', async () => {
    const { api, deck, states } = await commit(await site.player());
    await Promise.all([api.deck.delete({ id: deck.id }), api.deck.delete({ id: deck.id })]);
    expect(await states()).toEqual(['idle', 'withdrawn']);
    expect(await api.inbox.list()).toMatchObject([
      { kind: 'challenge-deck-unfit', deck: 'deleted' },
      { kind: 'queue-deck-unfit', deck: 'deleted' },
    ]);
  });

  test.each(['dissolved', 'traded'])('ends both when one of its cards is %s', async (way) => {
    const [a, b] = await traders(site);
    const deck = await a.api.deck.get({ id: a.deckId });
    const owned = (await a.api.collection.get()).cards.filter(({ count }) => count > 0);
    const card = CURRENT_RULESET.cards.find(({ id }) => !owned.some((each) => each.id === id))!.id;
    const copy = await giveCopy(site, a, card);
    await a.api.deck.save({ ...deck, cards: deck.cards.with(0, card) });
    const { states } = await commit(a);
    if (way === 'dissolved') await a.api.collection.dissolve({ ...request(), copyIds: [copy] });
    else await b.api.trade.accept(await a.api.trade.offer({ ...request(), to: b.name, give: [copy], get: [] }));
    expect(await states()).toEqual(['idle', 'withdrawn']);
  });

  test('ends both when the host bans one of its cards, and is refused until the ban is lifted', async () => {
    const { api, deck, deckId, states } = await commit(await site.player());
    const { id, name } = CURRENT_RULESET.card(deck.cards[0]!);
    const operator = async (task, ...args) => (await performTask(site.services, task, args)).text;
    const reason = `${name} is banned from Standard on this site.`;

    expect(await operator('ban-card', 'No such')).toBe('There is no card called "No such".');
    expect(await operator('ban-card', name.toUpperCase())).toBe(`${name} is banned from the queues.`);
    expect(await operator('banned-cards')).toBe(name);
    expect(await states()).toEqual(['idle', 'withdrawn']);
    expect(await api.inbox.list()).toMatchObject([{ deck: { faults: [reason] } }, { deck: { faults: [reason] } }]);
    expect(await api.deck.list()).toMatchObject([{ banned: [id], playable: { standard: false, open: true } }]);
    await expect(api.queue.join({ deckId, mode: 'casual' })).rejects.toThrow(reason);
    await api.challenge.create({ deckId, format: 'open' });

    await operator('unban-card', id);
    expect(await operator('banned-cards')).toBe('No card is banned.');
    await api.queue.join({ deckId, mode: 'casual' });
  });
});
