import { eq } from 'drizzle-orm';
import { expect, test, vi } from 'vitest';
import { HIDDEN } from '@/engine';
import { deckOf, findFault } from '@/engine/files';
import { describeSite, type TestPlayer } from '@/server/testing';
import { playOn, startGame } from '@/server/testing/games';
import { games, seats } from '../games';

describeSite('history and replays', (site) => {
  /** The first player concedes after a few moves. */
  async function lose(loser: TestPlayer, winner: TestPlayer, mode: 'casual' | 'ranked' | 'challenge' = 'challenge') {
    const game = await startGame(site, mode, [loser, winner]);
    await playOn(game, 6);
    await loser.api.game.concede({ gameId: game.gameId });
    return game.gameId;
  }
  const pair = async () => [await site.player(), await site.player()] as const;
  const ids = ({ games }: { games: { id: string }[] }) => games.map(({ id }) => id);

  test('a finished game is listed with all its facts, and can be filtered for', async () => {
    const [ada, ben] = await pair();
    const cleo = await site.player();
    const lost = await lose(ada, ben, 'ranked');
    const won = await lose(cleo, ada);
    const {
      games: [latest, earlier],
      nextCursor,
    } = await ada.api.history.list();

    expect([latest.id, nextCursor]).toEqual([won, null]);
    expect(earlier).toMatchObject({
      id: lost,
      result: 'loss',
      reason: 'concession',
      mode: 'ranked',
      opponent: { name: ben.name, hasProfile: true },
      deck: { id: ada.deckId },
    });
    expect(earlier.ratingChange).toBeLessThan(0);

    const find = async (filter: object) => ids(await ada.api.history.list(filter));
    expect(await find({ result: 'win' })).toEqual([won]);
    expect(await find({ mode: 'ranked' })).toEqual([lost]);
    expect(await find({ opponent: ben.name.toUpperCase() })).toEqual([lost]);
    expect(await find({ opponent: "nobody' or 1=1" })).toEqual([]);
    expect(await find({ deckId: ada.deckId, from: latest.endedAt })).toEqual([won]);
    expect(await find({ before: latest.endedAt })).toEqual([lost]);
    expect(await find({ deckId: ben.deckId })).toEqual([]);
  });

  test('opponents are found as people type them, bots too, but never a private one', async () => {
    const ada = await site.player();
    const [zoe, junior] = [await site.player('Zoë Quill'), await site.player('Zoë Quill_jr')];
    const [first, second] = [await lose(ada, zoe), await lose(ada, junior)];
    const { gameId: third } = await ada.api.bot.start({ deckId: ada.deckId, level: 'novice' });
    await ada.api.game.concede({ gameId: third });
    const find = async (opponent: string, api = ada.api) => ids(await api.history.list({ player: ada.name, opponent }));

    expect(await find('quill  ZOE')).toEqual([second, first]);
    expect(await find(zoe.name)).toEqual([first]);
    expect(await find('_')).toEqual([second]);
    expect(await find('%')).toEqual([]);
    expect(await find('Novice bot')).toEqual([third]);
    expect(await find('master')).toEqual([]);
    expect(await find('o')).toEqual([third, second, first]);

    await junior.api.account.setPrivateHistory({ privateHistory: true });
    expect(await find('quill', site.visitor)).toEqual([first]);
    expect(await find('quill')).toEqual([second, first]);
  });

  test('paging neither skips nor repeats when games tie or end meanwhile', async () => {
    const [ada, ben] = await pair();
    for (let i = 0; i < 3; i++) await lose(ada, ben);
    await site.db
      .update(seats)
      .set({ endedAt: new Date('2020-01-01T00:00:00.123Z') })
      .where(eq(seats.accountId, ada.id));
    const all = ids(await ada.api.history.list());

    const first = await ada.api.history.list({ limit: 2 });
    await lose(ada, ben);
    const second = await ada.api.history.list({ limit: 2, cursor: first.nextCursor });
    expect([...ids(first), ...ids(second)]).toEqual(all);
    expect(second.nextCursor).toBeNull();
    await expect(ada.api.history.list({ cursor: 'junk' })).rejects.toMatchObject({ code: 'BAD_REQUEST' });
    await expect(ada.api.history.list({ from: '0000-01-01T00:00:00Z' })).rejects.toMatchObject({ code: 'BAD_REQUEST' });
  });

  test('a live game is in no list and has no replay, even for its players', async () => {
    const {
      gameId,
      seats: [ada],
    } = await startGame(site, 'challenge');
    expect(ids(await ada.api.history.list())).toEqual([]);
    for (const api of [ada.api, site.visitor]) {
      await expect(api.replay.get({ gameId })).rejects.toMatchObject({ code: 'PRECONDITION_FAILED' });
    }
  });

  test('anyone with the link gets the whole of a finished game', async () => {
    const game = await startGame(site, 'casual');
    await playOn(game);
    const { record, players, seat } = await site.visitor.replay.get({ gameId: game.gameId });
    expect([seat, ...players.map(({ name }) => name)]).toEqual([null, ...game.seats.map(({ name }) => name)]);
    expect(findFault(record!)).toBeNull();
    expect(deckOf(record!, 0)).toHaveLength(20);
  });

  test('a private player has no list, no name and no deck for others', async () => {
    const [ada, ben] = await pair();
    const gameId = await lose(ada, ben, 'ranked');
    await ada.api.account.setPrivateHistory({ privateHistory: true });
    const own = await ada.api.replay.get({ gameId });
    expect(deckOf(own.record!, own.seat!)).toHaveLength(20);
    expect(ids(await ada.api.history.list({ player: ada.name }))).toEqual([gameId]);

    for (const api of [site.visitor, ben.api]) {
      await expect(api.history.list({ player: ada.name })).rejects.toMatchObject({ code: 'FORBIDDEN' });
      await expect(api.statistics.record({ player: ada.name })).rejects.toMatchObject({ code: 'FORBIDDEN' });
      const replay = await api.replay.get({ gameId });
      expect(JSON.stringify(replay)).not.toContain(ada.name);
      expect(replay.players[own.seat!]).toEqual({
        name: 'Anonymous',
        hasProfile: false,
        deckName: null,
        rating: null,
        ratingChange: null,
      });
      expect(replay.record!.setup.decks[own.seat!].cards.at(-1)!.card).toBe(HIDDEN.id);
      expect(findFault(replay.record!)).toBeNull();
    }

    const opponentFor = async (api: TestPlayer['api']) =>
      (await api.history.list({ player: ben.name })).games[0].opponent.name;
    expect([await opponentFor(site.visitor), await opponentFor(ben.api)]).toEqual(['Anonymous', ada.name]);
    expect(ids(await site.visitor.history.list({ player: ben.name, opponent: ada.name }))).toEqual([]);
  });

  test('a game that no longer replays to its hash gives only its stored result, and is logged', async () => {
    const gameId = await lose(...(await pair()));
    await site.db
      .update(games)
      .set({ hash: '0'.repeat(16) })
      .where(eq(games.id, gameId));
    const logged = vi.spyOn(site.services.log, 'error').mockImplementation(() => {});
    expect(await site.visitor.replay.get({ gameId })).toMatchObject({ record: null, result: { reason: 'concession' } });
    expect(logged).toHaveBeenCalledExactlyOnceWith(
      { gameId, fault: expect.stringContaining('final position') },
      expect.any(String),
    );
    logged.mockRestore();
  });
});
