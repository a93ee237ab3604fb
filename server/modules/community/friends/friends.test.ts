import { expect, test } from 'vitest';
import { describeSite, PASSWORD } from '@/server/testing';
import { startGame, winRanked } from '@/server/testing/games';

describeSite('friends', (site) => {
  async function friends() {
    const [a, b] = [await site.player(), await site.player()];
    await Promise.all([a.api.friend.add({ name: b.name }), b.api.friend.add({ name: a.name })]);
    return [a, b] as const;
  }

  test('a request waits until it is accepted, and its sender cannot accept it', async () => {
    const [a, b] = [await site.player(), await site.player()];
    await a.api.friend.add({ name: b.name });
    await a.api.friend.add({ name: b.name });
    expect(await b.api.friend.ties()).toEqual([{ name: a.name, state: 'received' }]);
    expect(await a.api.friend.list()).toEqual([]);
    await b.api.friend.add({ name: a.name });
    expect(await a.api.inbox.list()).toMatchObject([{ kind: 'achieved' }, { kind: 'befriended', from: b.name }]);
    await b.api.friend.remove({ name: a.name });
    expect(await a.api.friend.ties()).toEqual([]);
  });

  test('the list has the record, presence and live game, and the board only friends', async () => {
    const [a, b] = await friends();
    await winRanked(site, a, b);
    await winRanked(site, await site.player(), b);
    site.services.presence.enter(b.id);
    const { gameId } = await startGame(site, 'casual', [b, await site.player()]);
    expect(await a.api.friend.list()).toMatchObject([
      { name: b.name, online: true, gameId, record: { wins: 1, losses: 0, draws: 0 } },
    ]);
    expect((await a.api.friend.leaderboard()).map(({ name }) => name)).toEqual([a.name, b.name]);
    await b.api.account.setPrivateHistory({ privateHistory: true });
    expect(await a.api.friend.list()).toMatchObject([{ gameId: null }]);
  });

  test('a block ends a friendship and bars another, and so does leaving', async () => {
    const [a, b] = await friends();
    await a.api.player.block({ name: b.name, blocked: true });
    await expect(b.api.friend.add({ name: a.name })).rejects.toThrow('cannot add');
    const [c, d] = await friends();
    await c.api.account.delete({ password: PASSWORD });
    expect([await b.api.friend.ties(), await d.api.friend.ties()]).toEqual([[], []]);
  });
});
