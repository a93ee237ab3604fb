import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { writeGameFile } from '@/engine/files';
import { readGameFile } from '@/engine/files/read';
import { isMade } from '@/engine/made';
import { advanceTournaments } from '@/server/modules/tournaments';
import { describeSite, PASSWORD, type TestPlayer } from '@/server/testing';
import { playOn } from '@/server/testing/games';
import { newMadeCard } from '@/server/testing/workshop';

async function makeSet({ api }: TestPlayer, size = 4) {
  const cards = Array.from({ length: size }, (_, at) => newMadeCard(`Moth ${at}`));
  for (const card of cards) await api.workshop.saveCard({ card });
  const set = { id: randomUUID(), name: 'Moths', cardIds: cards.map(({ id }) => id) };
  await api.workshop.saveSet(set);
  return { setId: set.id, cards, ids: set.cardIds };
}

describeSite('the workshop', (site) => {
  test.each([
    [{ attack: 21 }, 'no number may be beyond 20'],
    [{ name: 'A\u001b[2J' }, 'name'],
    [{ id: 'made-1' }, '32 random'],
    [{ id: 'banish' }, 'begins with'],
    [{ arrival: { effects: [{ kind: 'summon', card: 'made-1', amount: 1 }] } }, 'no built-in minion'],
  ])('a card with %j is refused', async (change, message) => {
    const { api } = await site.player();
    await expect(api.workshop.saveCard({ card: { ...newMadeCard(), ...change } as never })).rejects.toThrow(message);
  });

  test('a save names the version that it replaces, so it neither overwrites newer work nor brings a card back', async () => {
    const { workshop } = (await site.player()).api;
    const card = newMadeCard();
    const costing = (cost: number, version?: number) => workshop.saveCard({ card: { ...card, cost }, version });
    expect([await costing(1, 0), await costing(1, 0), await costing(2, 1)]).toEqual(
      [1, 1, 2].map((version) => ({ version })),
    );
    for (const old of [0, 1]) await expect(costing(3, old)).rejects.toMatchObject({ code: 'CONFLICT' });
    const rivals = await Promise.allSettled([costing(4, 2), costing(5, 2)]);
    expect(rivals.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    await costing(6);
    expect(await workshop.cards()).toMatchObject([{ card: { cost: 6 }, version: 4 }]);
    await workshop.deleteCard({ id: card.id });
    await expect(costing(7, 4)).rejects.toThrow('deleted somewhere else');
    expect(await workshop.cards()).toEqual([]);
  });

  test.each([
    [{ name: 'Booby Trap' }, 'the name of Booby Trap has the word “Booby”'],
    [{ name: 'Bastard Sword' }, 'the name of Bastard Sword has the word “Bastard”'],
    [{ name: 'Moth', flavour: 'Well, shit.' }, 'the flavour of Moth has the word “shit”'],
  ])('a card with %j is saved, and reaches nobody else', async (words, why) => {
    const [author, stranger] = [await site.player(), await site.player()];
    const { workshop } = author.api;
    const { setId, cards } = await makeSet(author, 2);
    const [clean, remix] = [cards[0]!, newMadeCard()];
    const card = { ...clean, ...words };
    await stranger.api.workshop.saveCard({ card: remix, remixOf: card.id });
    await workshop.publish({ id: card.id, published: true });
    await expect(workshop.saveCard({ card })).rejects.toThrow(why);
    await workshop.publish({ id: card.id, published: false });
    await workshop.saveCard({ card });

    expect((await workshop.card({ id: card.id })).whyPrivate).toContain(why);
    expect((await workshop.set({ id: setId })).whyPrivate).toContain(why);
    await expect(workshop.publish({ id: card.id, published: true })).rejects.toThrow(why);
    await expect(author.api.challenge.create({ deckId: author.deckId, setId })).rejects.toThrow(why);
    await expect(author.api.event.create({ name: 'Ours', setId })).rejects.toThrow(why);
    await expect(stranger.api.challenge.create({ deckId: stranger.deckId, setId })).rejects.toThrow('no such set');
    for (const reader of [stranger.api, site.visitor]) {
      await expect(reader.workshop.card({ id: card.id })).rejects.toThrow('no such card');
      await expect(reader.workshop.set({ id: setId })).rejects.toThrow('no such set');
      expect((await reader.workshop.card({ id: remix.id })).credit).toBeNull();
      expect(JSON.stringify(await reader.workshop.gallery({}))).not.toContain(card.id);
    }
    await workshop.saveCard({ card: clean });
    expect((await site.visitor.workshop.set({ id: setId })).cards).toEqual(cards);
    await workshop.saveSet({ id: setId, name: 'Bastard Swords', cardIds: [] });
    expect((await workshop.set({ id: setId })).whyPrivate).toContain('its name has the word “Bastard”');
    await expect(site.visitor.workshop.set({ id: setId })).rejects.toThrow('no such set');
  });

  test('the gallery has likes and credit, and loses what a moderator removes or the host closes', async () => {
    const [author, fan, host] = [await site.player(), await site.player(), await site.staff('host')];
    const [card, remix] = [newMadeCard(), newMadeCard('Brighter Moth')];
    await author.api.workshop.saveCard({ card });
    expect((await site.visitor.workshop.gallery({})).cards).toEqual([]);
    await author.api.workshop.publish({ id: card.id, published: true });
    await Promise.all([1, 2].map(() => fan.api.workshop.like({ id: card.id, liked: true })));
    await expect(author.api.workshop.like({ id: card.id, liked: true })).rejects.toThrow('other players');
    expect((await fan.api.workshop.gallery({})).cards).toMatchObject([
      { card, author: author.name, likes: 1, liked: true },
    ]);
    await fan.api.workshop.saveCard({ card: remix, remixOf: card.id });
    expect((await site.visitor.workshop.card({ id: remix.id })).credit).toEqual({
      id: card.id,
      name: card.name,
      author: author.name,
    });

    await fan.api.moderation.report({ reason: 'card', cardId: card.id });
    await host.api.moderation.judge({ id: (await host.api.moderation.queue())[0]!.id, upheld: true });
    await expect(fan.api.workshop.card({ id: card.id })).rejects.toThrow('no such card');
    await expect(author.api.workshop.publish({ id: card.id, published: true })).rejects.toThrow('has removed it');
    await host.api.host.changeSettings({ gallery: false });
    await expect(site.visitor.workshop.gallery({})).rejects.toThrow('closed the gallery');
    await expect(fan.api.workshop.publish({ id: remix.id, published: true })).rejects.toThrow('closed the gallery');
  });

  test('a game with a set tells nothing of a deck, pays nothing, and outlives its cards and their author', async () => {
    const [author, a, b] = [await site.player(), await site.player(), await site.player()];
    const { setId, cards, ids } = await makeSet(author);
    await expect(a.api.challenge.create({ deckId: a.deckId, setId, rated: true })).rejects.toThrow('unrated');
    await expect(a.api.challenge.create({ deckId: a.deckId, setId, made: Array(3).fill(ids[0]) })).rejects.toThrow(
      'only 2',
    );
    await expect(a.api.challenge.create({ deckId: a.deckId, made: [ids[0]!] })).rejects.toThrow('not in this set');
    const { id } = await a.api.challenge.create({ deckId: a.deckId, setId, made: [ids[0]!, ids[0]!] });
    await author.api.workshop.saveCard({ card: { ...cards[0]!, cost: 9 } });
    expect(await b.api.challenge.set({ id })).toEqual({ name: 'Moths', cards });
    expect(JSON.stringify(await b.api.challenge.get({ id }))).not.toContain('made-');

    const { gameId } = await b.api.challenge.accept({ id, deckId: b.deckId });
    const { view, seat } = await b.api.game.get({ gameId });
    expect(view.ownCards).toEqual(cards);
    expect(view.players.map(({ handSize, deckSize }) => handSize + deckSize)).toEqual([20, 20]);
    expect(JSON.stringify(view.players)).not.toContain('made-');
    await playOn({ gameId, seats: seat === 0 ? [b, a] : [a, b] });
    expect(await a.api.collection.get()).toMatchObject({ gold: 0 });
    expect((await author.api.account.export()).workshop).toMatchObject({
      cards: { length: 4 },
      sets: [{ name: 'Moths' }],
    });

    await author.api.account.delete({ password: PASSWORD });
    await expect(site.visitor.workshop.set({ id: setId })).rejects.toThrow('no such set');
    const { record } = await a.api.replay.get({ gameId });
    expect(readGameFile(writeGameFile(record!))).toMatchObject({ ok: true, game: { setup: { ownCards: cards } } });
    await a.api.challenge.rematch({ gameId });
    const again = await a.api.game.get({ gameId: (await b.api.challenge.rematch({ gameId })).gameId! });
    const { hand, undrawn } = again.view.players[again.seat!];
    expect([...hand!, ...undrawn!].filter(({ card }) => isMade(card))).toHaveLength(2);
  });

  test.each(['sealed', 'brought'] as const)('an event with %s decks is played with its set', async (decks) => {
    const players = [await site.player(), await site.player()] as const;
    const { setId, cards, ids } = await makeSet(players[0]);
    const { id } = await players[0].api.event.create({ name: 'Our set', decks, setId, breakSeconds: 0 });
    for (const { api, deckId } of players) await api.event.join({ id, deckId, made: ids });
    await players[0].api.event.start({ id });
    for (const { api } of decks === 'sealed' ? players : []) {
      const { pool } = await api.event.cards({ id });
      expect(pool.filter(isMade)).toHaveLength(12);
      await api.event.build({ id, cards: pool.slice(0, 20), ready: true });
    }
    while (!(await players[0].api.queue.status()).gameId) await advanceTournaments(site.services);
    const { view, seat, terms } = await players[0].api.game.get({
      gameId: (await players[0].api.queue.status()).gameId!,
    });
    const { hand, undrawn } = view.players[seat!];
    expect([...hand!, ...undrawn!].filter(({ card }) => isMade(card))).toHaveLength(decks === 'sealed' ? 6 : 4);
    expect([view.ownCards, terms.rewards, terms.ratingPool]).toEqual([cards, false, null]);
  });
});
