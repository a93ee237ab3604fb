import { expect, test } from 'vitest';
import { ECONOMY } from '@/engine/collection';
import { describeSite, type TestPlayer } from '@/server/testing';
import { passTurns, startGame, winRanked } from '@/server/testing/games';

const pointsOf = async ({ api }: TestPlayer) => (await api.honour.season({})).mine?.points;

describeSite('season points', (site) => {
  test('two accounts that win in turn stop at the first rank, and a third still gives points', async () => {
    const [a, b] = [await site.player(), await site.player()];
    const results = [];
    for (let round = 0; round < 6; round++) {
      results.push((await a.api.honour.forGame({ gameId: await winRanked(site, a, b) })).season);
      await winRanked(site, b, a);
    }
    expect(results.map((result) => result!.points)).toEqual([10, 16, 22, 28, 30, 30]);
    expect(results.slice(3)).toMatchObject([
      { change: 10, capped: false },
      { change: 6, capped: true },
      { change: 0, capped: true },
    ]);
    expect([await pointsOf(a), await pointsOf(b)]).toEqual([30, 30]);

    const gameId = await winRanked(site, a, await site.player());
    expect(await pointsOf(a)).toBe(40);
    expect(await b.api.honour.forGame({ gameId })).toEqual({ season: null, achievements: [] });
    expect((await a.api.account.export()).seasonGames).toContainEqual(expect.objectContaining({ gameId, change: 10 }));
  });

  test('a game of passes gives no points, gold, quest progress or achievement', async () => {
    const pair = [await site.player(), await site.player()];
    for (const loser of pair) {
      const game = await startGame(site, 'ranked', pair);
      await passTurns(game, 8);
      await loser.api.game.concede({ gameId: game.gameId });
    }
    for (const player of pair) {
      const { api } = player;
      expect(await pointsOf(player)).toBe(0);
      expect(await api.collection.get()).toMatchObject({ gold: 0, dust: ECONOMY.welcomeDust });
      expect(await api.reward.today()).toMatchObject({ firstWinTaken: false, quests: Array(3).fill({ progress: 0 }) });
      expect((await api.honour.mine()).achievements).toEqual([]);
    }
  });
});
