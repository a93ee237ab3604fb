import { expect, test } from 'vitest';
import { CURRENT_RULESET } from '@/engine';
import { deckCode } from '@/engine/collection';
import { describeSite } from '@/server/testing';
import { startGame } from '@/server/testing/games';
import { giveCopy, request } from '../cards/testing';
import { deckForPlay } from '.';
import { MOST_DECKS } from './write';

const STARTER = [...CURRENT_RULESET.starters[0].cards];

describeSite('decks', (site) => {
  test('an import keeps what it can read, reports the rest by line, and is marked as unfinished', async () => {
    const { api, deckId } = await site.player();
    const text = '2x Standstill\nAir Elementl\nhaste';
    const { id, cards, problems } = await api.deck.import({ name: '<b>Mine</b>\0', text });
    expect(cards).toMatchObject([
      { name: 'Standstill', count: 2 },
      { name: 'Haste', count: 1 },
    ]);
    expect(problems).toMatchObject([{ line: 2, suggestion: 'air-elemental' }]);
    expect(await api.deck.list()).toMatchObject([
      { id: deckId, playable: { standard: true } },
      { id, name: '<b>Mine</b>', playable: { standard: false, anything: false } },
    ]);
    await expect(api.queue.join({ deckId: id, mode: 'casual' })).rejects.toThrow(
      /Add 17 cards.*only 1 of Standstill.*lack 2/,
    );
  });

  test('a code imports, and an oversized list is refused', async () => {
    const { api } = await site.player();
    const { id } = await api.deck.import({ name: 'Coded', text: deckCode(STARTER) });
    expect((await api.deck.get({ id })).cards).toEqual(STARTER.toSorted());
    await expect(api.deck.import({ name: 'Big', text: '61 Haste' })).rejects.toThrow('at most 60');
  });

  test('a save from a stale version is refused, but a repeated one is not', async () => {
    const { api, deckId: id } = await site.player();
    const save = { id, version: 1, name: 'First tab', cards: ['haste'] };
    expect(await api.deck.save(save)).toEqual({ version: 2 });
    expect(await api.deck.save(save)).toEqual({ version: 2 });
    await expect(api.deck.save({ ...save, name: 'Second tab' })).rejects.toMatchObject({ code: 'CONFLICT' });
    expect((await api.deck.get({ id })).name).toBe('First tab');
  });

  test('another player can’t read, change, delete or play a deck', async () => {
    const [{ api, deckId: id }, thief] = [await site.player(), await site.player()];
    const missing = { code: 'NOT_FOUND' };
    await expect(thief.api.deck.get({ id })).rejects.toMatchObject(missing);
    await expect(thief.api.deck.save({ id, version: 1, name: 'Mine', cards: [] })).rejects.toMatchObject(missing);
    await expect(thief.api.queue.join({ deckId: id, mode: 'casual' })).rejects.toMatchObject(missing);
    await thief.api.deck.delete({ id });
    expect(await api.deck.list()).toHaveLength(1);
  });

  test('names, cards and the number of decks are limited, and a repeat makes one deck', async () => {
    const { api } = await site.player();
    await expect(api.deck.create({ name: ' \n', cards: [] })).rejects.toThrow('Give the deck a name');
    await expect(api.deck.create({ name: 'x'.repeat(41), cards: [] })).rejects.toThrow('at most 40');
    await expect(api.deck.create({ name: 'x', cards: ['hidden'] })).rejects.toThrow('no such card');
    const deck = { ...request(), name: 'Empty', cards: [] };
    expect(await api.deck.create(deck)).toEqual(await api.deck.create(deck));
    for (let count = 2; count < MOST_DECKS; count++) await api.deck.create({ ...deck, ...request() });
    await expect(api.deck.create({ ...deck, ...request() })).rejects.toThrow('50 decks');
  });

  test('the finest copies go to the table', async () => {
    const player = await site.player();
    for (const finish of ['foil', 'normal', 'secret'] as const) await giveCopy(site, player, 'haste', finish);
    const { id } = await player.api.deck.create({ name: 'Fast', cards: Array(5).fill('haste') });
    const { copies, owned } = await site.db.transaction((tx) => deckForPlay(tx, player.id, id, 'anything'));
    expect(copies.map(({ finish }) => finish)).toEqual(['secret', 'foil', 'normal', 'normal', 'normal']);
    expect(owned).toBe(false);
  });

  test('a game keeps its deck when the deck is deleted', async () => {
    const {
      gameId,
      seats: [player],
    } = await startGame(site);
    const { view } = await player.api.game.get({ gameId });
    await player.api.deck.delete({ id: player.deckId });
    expect((await player.on(await site.anotherServer()).game.get({ gameId })).view).toEqual(view);
  });
});
