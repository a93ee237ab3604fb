import { expect, test } from 'vitest';
import { describeSite } from '@/server/testing';
import { passTurns, startGame, startGameByDays } from '@/server/testing/games';
import { announceTurns } from '../reminders';
import { enforceDeadlines } from '.';

describeSite('games by days', (site) => {
  test('one takes no live seat, and is listed for whoever must move', async () => {
    const game = await startGameByDays(await site.player(), await site.player());
    const [first, second] = game.seats;
    expect(await first.api.game.get({ gameId: game.gameId })).toMatchObject({ clock: null, days: 3 });
    expect((await first.api.queue.status()).state).toBe('idle');
    await startGame(site, 'casual', game.seats);
    await passTurns(game, 1);
    expect(await first.api.game.byDays()).toMatchObject([{ id: game.gameId, opponent: second.name, yourTurn: false }]);
    expect(await second.api.game.byDays()).toMatchObject([{ yourTurn: true, turn: 2 }]);
  });

  test('a player has at most 20, even when they accept at once, and a server holds none unasked', async () => {
    const [a, b] = [await site.player(), await site.player()];
    for (let count = 0; count < 19; count++) await startGameByDays(a, b);
    const offers = [];
    for (const { api, deckId } of [await site.player(), await site.player()]) {
      offers.push(await api.challenge.create({ deckId, clock: { days: 1 } }));
    }
    const answers = await Promise.allSettled(offers.map(({ id }) => a.api.challenge.accept({ id, deckId: a.deckId })));
    expect(answers.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    await expect(a.api.challenge.create({ deckId: a.deckId, clock: { days: 1 } })).rejects.toThrow('20 games by days');

    const idle = await site.anotherServer();
    await Promise.all([enforceDeadlines(idle), announceTurns(idle.db)]);
    expect([(await a.on(idle).game.byDays()).length, idle.games.size]).toEqual([20, 0]);
  });

  test.each([0, 8, 1.5])('%s days are refused', async (days) => {
    const { api, deckId } = await site.player();
    await expect(api.challenge.create({ deckId, clock: { days } })).rejects.toThrow('from 1 to 7');
  });
});
