import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { describeSite, type TestPlayer } from '../../testing';
import { contest, passTurns, startGame, type TestGame, winRanked } from '../../testing/games';

const earnedBy = async ({ api }: TestPlayer) => (await api.honour.mine()).achievements.map(({ id }) => id).sort();

describeSite('achievements', (site) => {
  test('milestones are collected once, and unlock looks that the opponent sees', async () => {
    const [a, b] = [await site.player(), await site.player()];
    await a.api.honour.collect();
    expect(await earnedBy(a)).toEqual([]);
    await expect(a.api.honour.wear({ portrait: 'imp' })).rejects.toThrow('must be earned. Win a game online.');
    const gameId = await winRanked(site, a, b);
    await a.api.collection.openPack({ requestId: randomUUID() });
    await Promise.all([a.api.honour.collect(), a.api.honour.collect()]);
    expect(await earnedBy(a)).toEqual(['first-pack', 'first-win', 'ranked-win']);
    expect((await a.api.honour.forGame({ gameId })).achievements).toEqual(['first-win', 'ranked-win']);
    expect(await a.api.inbox.list()).toMatchObject([{ achievements: ['first-pack'] }, { gameId }]);

    await a.api.honour.wear({ portrait: 'imp' });
    await a.api.honour.wear({ cardBack: 'midnight' });
    await a.api.account.setPrivateHistory({ privateHistory: true });
    const game = await startGame(site, 'challenge', [a, b]);
    const seat = game.seats.indexOf(a);
    expect((await b.api.game.get(game)).players[seat]).toMatchObject({ portrait: 'imp', cardBack: 'midnight' });
    // They would tell a spectator who "Anonymous" is.
    expect((await site.guest.game.get(game)).players[seat]).toMatchObject({ portrait: null, cardBack: null });
  });

  /** Nightfall ends a game in which nobody does anything more. */
  async function passToTheEnd(game: TestGame) {
    for (;;) {
      const { result } = await site.guest.game.get(game);
      if (result) return game.seats[result.winner!];
      await passTurns(game, 1);
    }
  }

  test('an exploit is judged as the game ends', async () => {
    const game = await startGame(site);
    await contest(game);
    const winner = await passToTheEnd(game);
    expect((await winner.api.honour.forGame(game)).achievements).toEqual(
      expect.arrayContaining(['hoarder', 'no-attack']),
    );
    expect(await earnedBy(game.seats.find((player) => player !== winner)!)).toEqual([]);
  });

  test('passing until nightfall earns none', async () => {
    const winner = await passToTheEnd(await startGame(site));
    await winner.api.honour.collect();
    expect(await earnedBy(winner)).toEqual([]);
  });
});
