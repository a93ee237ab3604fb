import { eq, sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { describeSite, type TestPlayer } from '@/server/testing';
import { passTurns, startGame, winRanked } from '@/server/testing/games';
import { seats } from '../games';
import { auditRatings, NEW_SKILL, skillsAfter, standingOf } from '.';

describeSite('fair ratings', (site) => {
  const standing = ({ id }: TestPlayer) => standingOf(site.db, id);
  async function ranked(pair: TestPlayer[], turns: number) {
    const game = await startGame(site, 'ranked', pair);
    await passTurns(game, turns);
    return game;
  }
  /** Gives how much the winner gained. */
  async function beat(winner: TestPlayer, loser: TestPlayer) {
    const before = await standing(winner);
    await winRanked(site, winner, loser);
    return (await standing(winner)).mu - before.mu;
  }

  test('a game of passes gives the winner nothing, and the leaver pays', async () => {
    const farmer = await site.player();
    for (const turns of [0, 4, 12]) {
      const leaver = await site.player();
      await leaver.api.game.concede({ gameId: (await ranked([farmer, leaver], turns)).gameId });
      expect((await standing(leaver)).mu).toBeCloseTo(skillsAfter(NEW_SKILL, NEW_SKILL, 0)[0].mu);
    }
    expect(await standing(farmer)).toMatchObject({ ...NEW_SKILL, games: 0 });
    expect(await farmer.api.collection.get()).toMatchObject({ gold: 0 });
    expect(await site.visitor.statistics.cards()).toMatchObject({ games: 0 });
    expect(await auditRatings(site.db)).toEqual([]);
  });

  test('a draw agreed before play rates nobody', async () => {
    const pair = [await site.player(), await site.player()];
    const game = await ranked(pair, 0);
    for (const { api } of pair) await api.game.offerDraw({ gameId: game.gameId });
    for (const player of pair) expect(await standing(player)).toMatchObject({ games: 0 });
    expect(await site.visitor.game.get({ gameId: game.gameId })).toMatchObject({
      result: { reason: 'agreement' },
      uncontested: true,
    });
  });

  test('each further win over one opponent counts half as much, for a day', async () => {
    const [ada, ben] = [await site.player(), await site.player()];
    const shareOfNextWin = async () => {
      const [own, other] = [await standing(ada), await standing(ben)];
      return (await beat(ada, ben)) / (skillsAfter(own, other, 1)[0].mu - own.mu);
    };
    for (const share of [1, 0.5, 0.25]) expect(await shareOfNextWin()).toBeCloseTo(share);
    await site.db.update(seats).set({ endedAt: sql`ended_at - interval '25 hours'` });
    expect(await shareOfNextWin()).toBeCloseTo(1);
    expect(await auditRatings(site.db)).toEqual([]);

    await site.db.update(seats).set({ ratingChange: null }).where(eq(seats.accountId, ada.id));
    expect(await auditRatings(site.db)).toHaveLength(1);
  });
});
