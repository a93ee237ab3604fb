import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { describeSite, type TestPlayer } from '../../testing';
import { passTurns, startGame, winRanked } from '../../testing/games';

const earnedBy = async ({ api }: TestPlayer) => (await api.honour.mine()).achievements.map(({ id }) => id).sort();

describeSite('achievements', (site) => {
  test('milestones are collected once, and unlock looks that the opponent sees', async () => {
    const [a, b] = [await site.player(), await site.player()];
    await a.api.honour.collect();
    expect(await earnedBy(a)).toEqual([]);
    await expect(a.api.honour.wear({ portrait: 'imp' })).rejects.toThrow('must be earned. Win a game online.');
    await winRanked(site, a, b);
    await a.api.collection.openPack({ requestId: randomUUID() });
    await Promise.all([a.api.honour.collect(), a.api.honour.collect()]);
    expect(await earnedBy(a)).toEqual(['first-pack', 'first-win', 'ranked-win']);
    expect(await a.api.inbox.list()).toHaveLength(1);

    await a.api.honour.wear({ portrait: 'imp' });
    await a.api.honour.wear({ cardBack: 'midnight' });
    await a.api.account.setPrivateHistory({ privateHistory: true });
    const game = await startGame(site, 'challenge', [a, b]);
    const seat = game.seats.indexOf(a);
    expect((await b.api.game.get(game)).players[seat]).toMatchObject({ portrait: 'imp', cardBack: 'midnight' });
    // They would tell a spectator who "Anonymous" is.
    expect((await site.guest.game.get(game)).players[seat]).toMatchObject({ portrait: null, cardBack: null });
  });

  test('an exploit is judged as the game ends', async () => {
    const game = await startGame(site);
    // Nightfall ends a game in which nobody does anything.
    while (!(await site.guest.game.get(game)).result) await passTurns(game, 1);
    expect([await earnedBy(game.seats[0]), await earnedBy(game.seats[1])]).toEqual([[], ['hoarder', 'no-attack']]);
  });
});
