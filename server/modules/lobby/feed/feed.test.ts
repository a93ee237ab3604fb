import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { describeSite, type TestPlayer } from '@/server/testing';
import { startGame, startGameByDays } from '@/server/testing/games';

/** Follows a feed, as a program does. */
function reader(api: TestPlayer['api']) {
  let cursor: string | undefined;
  return async (waitSeconds = 20) => {
    const next = await api.feed.next({ cursor, waitSeconds });
    cursor = next.cursor;
    return next.events;
  };
}

const typesOf = (events: { type: string }[]) => events.map(({ type }) => type);

describeSite('a program’s feed', (site) => {
  test('wakes for a challenge, a game, each turn and the end, which happen on another server', async () => {
    const [bot, person] = [await site.bot(), await site.player()];
    const next = reader(bot.on(await site.anotherServer()));
    const after = async (act: () => Promise<unknown>) => (await Promise.all([next(), act()]))[0];

    const [invited] = await after(() => person.api.challenge.create({ deckId: person.deckId, to: bot.name }));
    expect(invited).toMatchObject({ type: 'challenge', challenge: { from: person.name, withBot: true } });
    const { gameId } = await bot.api.challenge.accept({ id: invited.challenge.id, deckId: bot.deckId });
    const { seat } = await bot.api.game.get({ gameId });
    expect(await next()).toMatchObject([
      { type: 'challenge-closed', id: invited.challenge.id },
      { type: 'game-started', gameId, seat, opponent: person.name },
      ...(seat === 0 ? [{ type: 'turn', seq: 0 }] : []),
    ]);

    const pass = ({ api }: TestPlayer, seq: number) => api.game.submit({ gameId, seq, command: { type: 'end' } });
    if (seat === 0) await pass(bot, 0);
    const [turn] = await after(() => pass(person, seat === 0 ? 1 : 0));
    const { seq, view, legal } = await bot.api.game.get({ gameId });
    expect(turn).toEqual({ type: 'turn', gameId, seq, view, legal });
    expect(await after(() => person.api.game.concede({ gameId }))).toEqual([
      { type: 'game-ended', gameId, seat, result: { winner: seat, reason: 'concession' } },
    ]);
    expect(await next(0)).toEqual([]);
  });

  test('repeats what still awaits its reader when the wait runs out', async () => {
    const [a, b] = [await site.player(), await site.player()];
    const { seats } = await startGameByDays(a, b);
    await seats[1].api.challenge.create({ deckId: seats[1].deckId, to: seats[0].name });
    const next = reader(seats[0].api);
    expect(typesOf(await next())).toEqual(['game-started', 'turn', 'challenge']);
    expect(typesOf(await next(0))).toEqual(['turn', 'challenge']);
  });

  test('tells a reader who was away of every game since, once each, however many there are', async () => {
    const [a, b] = [await site.player(), await site.player()];
    await a.api.game.concede({ gameId: (await startGame(site, 'challenge', [a, b])).gameId });
    const slow = await startGameByDays(a, b);
    const next = reader(slow.seats[1].api);
    expect(await next()).toMatchObject([{ type: 'game-started', gameId: slow.gameId }]);

    const { gameId } = await startGame(site, 'challenge', [a, b]);
    await a.api.game.concede({ gameId });
    // These all end in one millisecond, so that an answer must stop between two of them.
    for (const [table, key] of [
      ['games', 'id'],
      ['seats', 'game_id'],
    ]) {
      await site.db.execute(sql`insert into ${sql.identifier(table)} select copy.*
        from ${sql.identifier(table)} original, generate_series(1, 149) n,
          json_populate_record(original, json_build_object(${key}::text, 'copy' || n)) copy
        where original.${sql.identifier(key)} = ${gameId}`);
    }
    await a.api.game.concede({ gameId: slow.gameId });

    const events = [...(await next()), ...(await next()), ...(await next(0))];
    const idsOf = (type: string) => events.filter((event) => event.type === type).map((event) => event.gameId);
    expect(new Set(idsOf('game-started')).size).toBe(150);
    expect(idsOf('game-ended')).toEqual([...idsOf('game-started'), slow.gameId]);
  });

  test('of more challenges than a list holds, calls none closed that is open', async () => {
    const [bot, person] = [await site.bot(), await site.player()];
    const { id } = await person.api.challenge.create({ deckId: person.deckId, to: bot.name });
    const next = reader(bot.api);
    await next();
    await site.db.execute(sql`insert into challenges select copy.* from challenges original, generate_series(1, 50) n,
      json_populate_record(original, json_build_object('id', 'copy' || n, 'expires_at', now() + interval '2 days')) copy
      where original.id = ${id}`);
    expect(typesOf(await next())).toEqual(Array(49).fill('challenge'));
    await bot.api.challenge.close({ id });
    expect(typesOf(await next())).toEqual(['challenge-closed', 'challenge']);
  });

  test('shows nothing of another’s game to a made-up cursor, and names one that is not a cursor', async () => {
    const [{ gameId }, { api }] = [await startGame(site), await site.player()];
    const cursor = Buffer.from(JSON.stringify({ challenges: [], games: [[gameId, -1]], ended: [0, ''] })).toString(
      'base64url',
    );
    expect((await api.feed.next({ cursor, waitSeconds: 0 })).events).toEqual([]);
    await expect(api.feed.next({ cursor: 'yesterday' })).rejects.toThrow('not a cursor from this feed');
  });

  test('puts its reader in the lobby only if the token can play', async () => {
    const bot = await site.bot();
    for (const scope of ['read', 'play'] as const) {
      const api = await site.holding((await bot.api.token.create({ name: scope, scopes: [scope] })).token);
      await api.feed.next({ waitSeconds: 0 });
      await site.services.presence.sync();
      const shown = (await site.visitor.player.online()).players.filter(({ name }) => name === bot.name);
      expect(shown).toMatchObject(scope === 'play' ? [{ bot: true, playing: false }] : []);
    }
  });
});
