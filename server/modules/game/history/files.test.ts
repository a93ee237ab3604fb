import { expect, test } from 'vitest';
import { gameLines } from '@/app/(game)/_parts/history/game-lines';
import { HIDDEN } from '@/engine';
import { readGameFile } from '@/engine/files';
import { describeSite, type TestPlayer } from '@/server/testing';
import { playOn, startGame } from '@/server/testing/games';

async function gamesIn(read: Parameters<typeof gameLines>[0]) {
  const lines = (await new Response(await gameLines(read)).text()).split('\n');
  expect(lines.pop()).toBe('');
  return lines.map((line) => readGameFile(line).game);
}

describeSite('games in bulk', (site) => {
  async function play(pair: TestPlayer[]) {
    const game = await startGame(site, 'challenge', pair);
    await playOn(game, 4);
    await pair[0]!.api.game.concede({ gameId: game.gameId });
    return game.gameId;
  }

  test('each line is a game file, and no private player or live game is among the site’s', async () => {
    const [ada, ben, shy, host] = [
      await site.player(),
      await site.player(),
      await site.player(),
      await site.staff('host'),
    ];
    await shy.api.account.setPrivateHistory({ privateHistory: true });
    const records = [];
    for (let game = 0; game < 20; game++)
      records.push((await ada.api.replay.get({ gameId: await play([ada, ben]) })).record);
    await play([ada, shy]);
    await startGame(site, 'challenge', [ada, ben]);

    const [withShy, ...own] = await gamesIn((cursor) => ada.api.history.files({ cursor }));
    expect(own).toEqual(records.toReversed());
    expect(withShy.setup.decks[withShy.players.indexOf('Anonymous')].cards.at(-1).card).toBe(HIDDEN.id);
    expect(await gamesIn((cursor) => ada.api.history.files({ cursor, from: withShy.endedAt }))).toEqual([withShy]);

    const everyones = await gamesIn((cursor) => host.api.host.gameFiles({ cursor }));
    expect(everyones.toSorted((a, b) => a.endedAt.localeCompare(b.endedAt))).toEqual(records);
  });
});
