import { expect, test } from 'vitest';
import { CURRENT_RULESET } from '@/engine';
import { rate } from '@/engine/appraisal';
import { describeSite } from '@/server/testing';
import { contest, playOn, startGame } from '@/server/testing/games';

test('an interval is Wilson’s', () => {
  expect(rate(8, 10)).toEqual({
    value: 0.8,
    low: expect.closeTo(0.4902, 3),
    high: expect.closeTo(0.9433, 3),
    sample: 10,
  });
  expect(rate(0, 10)).toMatchObject({ low: expect.closeTo(0, 6), high: expect.closeTo(0.2775, 3) });
  expect(rate(0, 0)).toBeNull();
});

describeSite('statistics', (site) => {
  test('games that end together are each counted once, and only ranked ones count for cards', async () => {
    const games = [];
    for (const mode of ['ranked', 'ranked', 'ranked', 'casual'] as const) games.push(await startGame(site, mode));
    for (const game of games) await contest(game);
    expect(await site.visitor.statistics.cards()).toMatchObject({ games: 0, firstSeat: null });

    const concessions = games.map(
      ({ gameId, seats }, i) =>
        () =>
          seats[i === 0 ? 0 : 1].api.game.concede({ gameId }),
    );
    await Promise.allSettled([...concessions, ...concessions].map((concede) => concede()));
    await site.settle();

    const { cards, ...totals } = await site.visitor.statistics.cards();
    expect(totals).toMatchObject({ games: 3, firstSeat: { value: 2 / 3 } });
    for (const { card, playRate, winRate } of cards) {
      const played = CURRENT_RULESET.starters[0].cards.includes(card);
      expect(playRate).toMatchObject({ value: played ? 1 : 0, sample: 6 });
      expect(winRate).toEqual(played ? rate(3, 6) : null);
    }
  });

  test('a record is kept by deck, seat and mode', async () => {
    const pair = [await site.player(), await site.player()];
    const seatsTaken = [];
    for (const [mode, loser] of [
      ['casual', 0],
      ['challenge', 1],
      ['challenge', 1],
    ] as const) {
      const game = await startGame(site, mode, pair);
      await playOn(game, 6);
      await pair[loser].api.game.concede({ gameId: game.gameId });
      seatsTaken.push(game.seats.indexOf(pair[0]));
    }
    await site.settle();
    const record = await site.visitor.statistics.record({ player: pair[0].name });
    expect(record).toMatchObject({
      overall: { wins: 2, losses: 1, draws: 0, winRate: rate(2, 3) },
      decks: [{ id: pair[0].deckId, wins: 2, losses: 1 }],
      modes: [
        { mode: 'challenge', wins: 2, losses: 0 },
        { mode: 'casual', wins: 0, losses: 1 },
      ],
    });
    expect(record.seats.flatMap(({ seat, wins, losses }) => Array(wins + losses).fill(seat)).sort()).toEqual(
      seatsTaken.sort(),
    );
  });
});
