import { expect, test, vi } from 'vitest';
import { BEST_CLASSIC_DECK, RULESET_1 } from '@/engine';
import { DEFAULT_NODES } from '@/engine/bot';
import type { Services } from '@/server/modules/module';
import { describeOnPostgres, describeSite, type TestPlayer } from '@/server/testing';
import { aggressive } from '@/server/testing/strategy';
import { startBots } from './players';
import { nodesUnderLoad } from './pool';

/** Swaps a server's bots for some that do not pause between moves. */
async function hurry(services: Services) {
  await services.bots.close();
  services.bots = startBots(services, 0);
  return services;
}

function awaitTurn({ api }: TestPlayer, gameId: string) {
  return vi.waitUntil(
    async () => {
      const game = await api.game.get({ gameId });
      return (game.result || game.legal.length > 0) && game;
    },
    { timeout: 60_000, interval: 10 },
  );
}

/** Starts a game on a server whose bots have stopped, and leaves it at the bot's turn. */
async function stalledGame(player: TestPlayer, stopped: Services) {
  await stopped.bots.close();
  const api = player.on(stopped);
  const { gameId } = await api.bot.start({ deckId: player.deckId, level: 'master', recipe: 'elements' });
  const { seq, legal } = await api.game.get({ gameId });
  if (legal.length > 0) await api.game.submit({ gameId, seq, command: { type: 'end' } });
  return gameId;
}

describeSite('a game against a bot', (site) => {
  test('in Classic the bot plays a classic deck under the first rules', async () => {
    const { api } = await site.player();
    const { id: deckId } = await api.deck.create({ name: 'Best', cards: [...BEST_CLASSIC_DECK.cards] });
    const match = { deckId, level: 'novice', format: 'classic' } as const;
    await expect(api.bot.start({ ...match, recipe: 'elements' })).rejects.toThrow('no such deck');
    const { gameId } = await api.bot.start(match);
    await api.game.concede({ gameId });
    const { setup } = await site.services.games.fresh(gameId);
    expect(setup.rulesVersion).toBe(1);
    expect(new Set(setup.decks.flatMap(({ cards }) => cards).map(({ card }) => RULESET_1.card(card).set))).toEqual(
      new Set(['classic']),
    );
  });

  test('is played to the end, labelled and unrated', async () => {
    await hurry(site.services);
    const ada = await site.player();
    const { gameId } = await ada.api.bot.start({ deckId: ada.deckId, level: 'greedy' });
    let game = await awaitTurn(ada, gameId);
    while (!game.result) {
      await ada.api.game.submit({ gameId, seq: game.seq, command: aggressive(game.legal) });
      game = await awaitTurn(ada, gameId);
    }
    expect(game.mode).toBe('bot');
    expect(game.players).toContainEqual(expect.objectContaining({ name: 'Greedy bot', botLevel: 'greedy' }));
    expect(game.players.map((player) => player.ratingChange)).toEqual([null, null]);
    expect(await ada.api.queue.status()).toMatchObject({ state: 'idle' });
  });

  test("takes the place of a ticket, and is the account's one live game", async () => {
    const { api, deckId } = await site.player();
    await api.queue.join({ deckId, mode: 'ranked' });
    const { gameId } = await api.bot.start({ deckId, level: 'novice' });
    expect(await api.queue.status()).toEqual({ state: 'playing', gameId });
    await expect(api.bot.start({ deckId, level: 'novice' })).rejects.toThrow('already in a game');
    await expect(api.queue.join({ deckId, mode: 'casual' })).rejects.toThrow('already in a game');
    await api.game.concede({ gameId });
    expect(await api.queue.status()).toMatchObject({ state: 'idle' });
  });

  test("refuses a guest, another player's deck and an unknown recipe, and keeps the ticket", async () => {
    const [{ api, deckId }, other] = [await site.player(), await site.player()];
    await api.queue.join({ deckId, mode: 'casual' });
    await expect(site.visitor.bot.start({ deckId, level: 'novice' })).rejects.toThrow('Sign in');
    await expect(api.bot.start({ deckId: other.deckId, level: 'novice' })).rejects.toThrow('no such deck');
    await expect(api.bot.start({ deckId, level: 'novice', recipe: 'none' })).rejects.toThrow('no such deck');
    expect(await api.queue.status()).toMatchObject({ state: 'waiting' });
  });

  test('goes on after a restart', async () => {
    const ada = await site.player();
    const gameId = await stalledGame(ada, await site.anotherServer());
    expect((await ada.api.game.get({ gameId })).legal).toEqual([]);
    await (await hurry(await site.anotherServer())).bots.resume();
    const { view, seat } = await awaitTurn(ada, gameId);
    expect(view.active).toBe(seat);
  });
});

describeOnPostgres('two servers that take up one bot game', (site) => {
  test('play one legal turn between them', async () => {
    const ada = await site.player();
    const gameId = await stalledGame(ada, site.services);
    const { turn } = (await ada.api.game.get({ gameId })).view;
    const servers = [await hurry(await site.anotherServer()), await hurry(await site.anotherServer())];
    await Promise.all(servers.map(({ bots }) => bots.resume()));
    await awaitTurn(ada, gameId);
    await Promise.all(servers.map(({ bots }) => bots.close()));
    const { view } = await ada.on(await site.anotherServer()).game.get({ gameId });
    expect(view.turn).toBe(turn + 1);
  });
});

test('the bot thinks less as searches queue up, but never stops thinking', () => {
  const budgets = [0, 1, 2, 6, 1000].map((ahead) => nodesUnderLoad(ahead, 2));
  expect(budgets).toEqual([DEFAULT_NODES, DEFAULT_NODES, DEFAULT_NODES / 2, DEFAULT_NODES / 4, 1000]);
});
