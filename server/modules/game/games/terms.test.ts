import { expect, test } from 'vitest';
import { deckForPlay } from '@/server/modules/collection';
import { QUEUE_TERMS } from '@/server/modules/lobby';
import { describeSite, type TestPlayer } from '@/server/testing';
import { playOn, startGame } from '@/server/testing/games';
import { concede, createGame, type Terms } from '.';

describeSite('terms and endings', (site) => {
  async function gameOn(terms: Terms, seats: [TestPlayer, TestPlayer]) {
    const gameId = await site.db.transaction(async (tx) => {
      const entrant = async ({ id, deckId }: TestPlayer) => ({
        accountId: id,
        botLevel: null,
        deck: await deckForPlay(tx, id, deckId, terms.format),
      });
      const days = terms.pace === 'days' ? 1 : null;
      return createGame(tx, { terms, clock: null, days, entrants: [await entrant(seats[0]), await entrant(seats[1])] });
    });
    return { gameId, seats };
  }

  test('a game is rated and paid by its terms, wherever it came from', async () => {
    const [a, b] = [await site.player(), await site.player()];
    const game = await gameOn({ ...QUEUE_TERMS.ranked, source: 'challenge', rewards: false }, [a, b]);
    await playOn(game);
    expect(await site.visitor.player.profile({ name: a.name })).toMatchObject({ games: 1 });
    expect(await a.api.reward.forGame({ gameId: game.gameId })).toMatchObject({ lines: [] });
    expect(await a.api.game.get({ gameId: game.gameId })).toMatchObject({ mode: 'challenge' });
  });

  test("a game that is not live leaves the account's seat free, and its end leaves the live game alone", async () => {
    const [a, b] = [await site.player(), await site.player()];
    const slow = await gameOn({ ...QUEUE_TERMS.casual, pace: 'days' }, [a, b]);
    expect(await a.api.queue.status()).toMatchObject({ state: 'idle' });
    const live = await startGame(site, 'casual', [a, b]);
    await a.api.game.concede({ gameId: slow.gameId });
    expect(await a.api.queue.status()).toMatchObject({ state: 'playing', gameId: live.gameId });
  });

  test('if a handler fails, the game has not ended, and what the others wrote is undone', async () => {
    const game = await startGame(site, 'ranked');
    const { gameId, seats } = game;
    await playOn(game, 6);
    const modules = [...site.services.modules, { endings: [() => Promise.reject(new Error('No.'))] }];
    await expect(concede({ ...site.services, modules }, seats[0].id, gameId)).rejects.toThrow('No.');
    expect(await site.visitor.game.get({ gameId })).toMatchObject({ result: null });
    expect(await site.visitor.player.profile({ name: seats[0].name })).toMatchObject({ games: 0 });
    await seats[0].api.game.concede({ gameId });
    expect(await site.visitor.player.profile({ name: seats[0].name })).toMatchObject({ games: 1 });
  });
});
