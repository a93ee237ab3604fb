import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { positionHash, replay } from '@/engine';
import { describeOnPostgres, describeOnBoth } from '@/server/testing';
import { contest, playOn, startGame } from '@/server/testing/games';
import { games, moves } from './tables';

const END = { type: 'end' } as const;

describeOnBoth('playing a game', (site) => {
  const logOf = (gameId: string) => site.db.select().from(moves).where(eq(moves.gameId, gameId)).orderBy(moves.seq);

  test('a whole game is stored as a log that replays to its hash, and frees both players', async () => {
    const game = await startGame(site);
    await playOn(game);

    const [row] = await site.db.select().from(games).where(eq(games.id, game.gameId));
    const log = (await logOf(game.gameId)).map(({ author, command }) => ({ author: author!, command }));
    const { state } = replay(row!.setup, log);
    expect(state.result).toEqual({ winner: row!.winner, reason: row!.reason });
    expect(positionHash(state)).toBe(row!.hash);
    for (const { api } of game.seats) expect(await api.queue.status()).toEqual({ state: 'idle', gameId: null });
  });

  test('only the active seat has legal commands, and each sees only its own hand', async () => {
    const { gameId, seats } = await startGame(site);
    const [first, second, spectator] = await Promise.all(
      [seats[0].api, seats[1].api, site.visitor].map((api) => api.game.get({ gameId })),
    );
    expect(first!.legal).toContainEqual(END);
    expect([second!.legal, spectator!.legal]).toEqual([[], []]);
    const hands = (report: typeof first) => report!.view.players.map(({ hand }) => hand?.length ?? null);
    expect([first, second, spectator].map(hands)).toEqual([
      [5, null],
      [null, 5],
      [null, null],
    ]);
    expect(JSON.stringify(spectator)).not.toMatch(/elemental|golem|banish|unsummon|strength|dark-ritual/i);
  });

  test('a double click makes one move, and both clicks succeed', async () => {
    const { gameId, seats } = await startGame(site);
    const click = () => seats[0].api.game.submit({ gameId, seq: 0, command: END });
    expect(await Promise.all([click(), click()])).toEqual([{ seq: 1 }, { seq: 1 }]);
    expect(await logOf(gameId)).toHaveLength(1);

    await seats[1].api.game.concede({ gameId });
    expect(await click()).toEqual({ seq: 1 });
  });

  test('stale, early, out-of-turn, malformed and outside commands are refused, and change nothing', async () => {
    const { gameId, seats } = await startGame(site);
    const [first, second] = [seats[0].api.game, seats[1].api.game];
    await first.submit({ gameId, seq: 0, command: END });
    const outsider = (await site.player()).api.game;
    const refusal = (call: Promise<unknown>) => call.catch(({ code }) => code);

    expect(await refusal(first.submit({ gameId, seq: 0, command: { type: 'redraw' } }))).toBe('CONFLICT');
    expect(await refusal(second.submit({ gameId, seq: 0, command: END }))).toBe('CONFLICT');
    expect(await refusal(second.submit({ gameId, seq: 7, command: END }))).toBe('CONFLICT');
    await expect(first.submit({ gameId, seq: 1, command: END })).rejects.toThrow(/turn/);
    expect(await refusal(outsider.submit({ gameId, seq: 1, command: END }))).toBe('FORBIDDEN');
    expect(await refusal(outsider.concede({ gameId }))).toBe('FORBIDDEN');
    expect(await refusal(second.submit({ gameId: 'nosuchgame', seq: 1, command: END }))).toBe('NOT_FOUND');
    const forged = { type: 'adjudicate', result: { winner: 1, reason: 'life' } };
    for (const command of [
      null,
      'end',
      {},
      { type: 'play', card: 1e99 },
      { type: 'draw' },
      { type: 'timeout' },
      forged,
    ]) {
      expect(await refusal(second.submit({ gameId, seq: 1, command: command as never }))).toBe('BAD_REQUEST');
    }
    expect(await logOf(gameId)).toHaveLength(1);
  });

  test('conceding works out of turn and twice, and then no move does', async () => {
    const { gameId, seats } = await startGame(site);
    expect(await seats[1].api.game.concede({ gameId })).toEqual({ seq: 1 });
    expect(await seats[0].api.game.concede({ gameId })).toEqual({ seq: 1 });
    expect((await site.visitor.game.get({ gameId })).result).toEqual({ winner: 0, reason: 'concession' });
    await expect(seats[0].api.game.submit({ gameId, seq: 0, command: END })).rejects.toThrow('The game is over.');
  });

  test('a server with an empty memory shows the same game, in the same seats', async () => {
    const game = await startGame(site);
    await playOn(game, 9);
    const restarted = await site.anotherServer();
    for (const player of game.seats) {
      expect(await player.on(restarted).game.get({ gameId: game.gameId })).toEqual(
        await player.api.game.get({ gameId: game.gameId }),
      );
    }
  });

  test('a server whose cache is behind accepts a move at the true head', async () => {
    const { gameId, seats } = await startGame(site);
    const behind = await site.anotherServer();
    await behind.games.known(gameId);
    await seats[0].api.game.submit({ gameId, seq: 0, command: END });
    expect(await seats[1].on(behind).game.submit({ gameId, seq: 1, command: END })).toEqual({ seq: 2 });
  });

  test('watching resumes after the last move seen, with none missed or doubled, and stops at the end', async () => {
    const game = await startGame(site);
    await playOn(game, 4);
    const updates = await game.seats[1].api.game.watch({ gameId: game.gameId, lastEventId: '1' });
    const playing = playOn(game);
    const seen = [];
    // A tracked update is its id and its data.
    for await (const update of updates) seen.push((update as unknown as [string, { events: unknown }])[1]);
    await playing;

    const { log, view } = await game.seats[1].api.game.get({ gameId: game.gameId });
    expect(seen.map(({ events }) => events)).toEqual(log.slice(2).map(({ events }) => events));
    expect(seen.at(-1)).toMatchObject({ view });
  });

  test('a draw offer makes no move stale, and ends the game when both have made one', async () => {
    const { gameId, seats } = await startGame(site);
    await seats[1].api.game.offerDraw({ gameId });
    await seats[1].api.game.offerDraw({ gameId });
    await seats[0].api.game.submit({ gameId, seq: 0, command: END });
    await seats[0].api.game.offerDraw({ gameId });
    expect((await site.visitor.game.get({ gameId })).result).toEqual({ winner: null, reason: 'agreement' });
  });

  test('a declined offer cannot be repeated in that turn, and an old one lapses', async () => {
    const { gameId, seats } = await startGame(site);
    await seats[0].api.game.offerDraw({ gameId });
    await seats[1].api.game.declineDraw({ gameId });
    await expect(seats[0].api.game.offerDraw({ gameId })).rejects.toThrow('one draw a turn');

    await seats[1].api.game.offerDraw({ gameId });
    await seats[0].api.game.submit({ gameId, seq: 0, command: END });
    await seats[1].api.game.submit({ gameId, seq: 1, command: END });
    await seats[0].api.game.offerDraw({ gameId });
    expect((await site.visitor.game.get({ gameId })).result).toBeNull();
  });
});

describeOnPostgres('racing writers', (site) => {
  test('of two different moves at one position on two servers, one is made and the other is told', async () => {
    const other = await site.anotherServer();
    for (let round = 0; round < 5; round++) {
      const { gameId, seats } = await startGame(site);
      await other.games.known(gameId);
      const answers = await Promise.allSettled([
        seats[0].api.game.submit({ gameId, seq: 0, command: END }),
        seats[0].on(other).game.submit({ gameId, seq: 0, command: { type: 'redraw' } }),
      ]);
      expect(answers.map((answer) => (answer.status === 'fulfilled' ? 'made' : answer.reason.code)).sort()).toEqual([
        'CONFLICT',
        'made',
      ]);
    }
  });

  test('when both concede a ranked game at once, it ends once and ratings change once', async () => {
    const other = await site.anotherServer();
    const { gameId, seats } = await startGame(site, 'ranked');
    await contest({ gameId, seats });
    const before = (await other.games.known(gameId)).head.seq;
    await Promise.all([seats[0].api.game.concede({ gameId }), seats[1].on(other).game.concede({ gameId })]);

    const { seq, players, result } = await site.visitor.game.get({ gameId });
    expect(seq).toBe(before + 1);
    for (const [seat, { name }] of seats.entries()) {
      const { rating, games } = await site.visitor.player.profile({ name });
      expect(games).toBe(1);
      expect(rating).toBe(1500 + players[seat]!.ratingChange!);
      expect(rating > 1500).toBe(seat === result!.winner);
    }
  });
});
