// What only the passing of days brings about.
import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { encode } from 'next-auth/jwt';
import { expect, test } from 'vitest';
import { resolveSession, SESSION_SECONDS } from './modules/account';
import { auditLedger, expireTrades } from './modules/collection';
import { payGame } from './modules/collection/cards/testing';
import { closeSeasons } from './modules/community';
import { auditGames, auditRatings, enforceDeadlines } from './modules/game';
import { expireChallenges } from './modules/lobby';
import { describeWithClock, type TestPlayer } from './testing';
import { contest, passTurns, playOn, startGame, startGameByDays, winRanked } from './testing/games';

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];

describeWithClock('the calendar', (site) => {
  const pair = async () => [await site.player(), await site.player()] as const;

  test('a season ends on two servers, pays once, and keeps its board', async () => {
    const [a, b] = await pair();
    await winRanked(site, a, b);
    await site.db.execute(sql`update season_scores set points = 82 where account_id = ${a.id}`);
    await winRanked(site, b, a);
    const { season, remainingMs, mine } = await a.api.honour.season({});
    // A loss costs 4, but no rank.
    expect(mine).toEqual({ season, points: 80, games: 2 });
    const { packs } = await a.api.collection.get();

    const other = await site.anotherServer();
    const closeOnBoth = () => Promise.all([closeSeasons(site.db), closeSeasons(other.db)]);
    await site.pass(remainingMs! - MINUTE);
    await closeOnBoth();
    expect((await a.api.collection.get()).packs).toBe(packs);
    await site.pass(10 * MINUTE);
    await closeOnBoth();
    await closeOnBoth();

    expect((await a.api.collection.get()).packs).toBe(packs + 2);
    expect((await a.api.inbox.list()).filter(({ kind }) => kind === 'season-closed')).toMatchObject([
      { season, rank: 'Silver', packs: 2 },
    ]);
    expect(await a.api.honour.season({})).toMatchObject({ players: [], mine: null });
    expect(await site.visitor.honour.season({ season })).toMatchObject({
      remainingMs: null,
      players: [
        { name: a.name, points: 80 },
        { name: b.name, points: 10 },
      ],
    });
    expect((await a.api.player.profile({ name: a.name })).games).toBe(2);
    expect(await auditLedger(site.db)).toEqual([]);
  });

  test('an opponent who has given all they can in one season gives again in the next', async () => {
    const [a, b] = await pair();
    const win = async () => (await a.api.honour.forGame({ gameId: await winRanked(site, a, b) })).season;
    await site.pass((await a.api.honour.season({})).remainingMs! - MINUTE);
    for (let game = 0; game < 3; game++) await win();
    expect(await win()).toEqual({ change: 0, capped: true, points: 30 });
    // A day on, the rating has forgotten their meetings too.
    await site.pass(DAY + MINUTE);
    expect(await win()).toEqual({ change: 10, capped: false, points: 10 });
  });

  test('a game by days is lost on time, in its own pool, and both are told once by two servers', async () => {
    const game = await startGameByDays(...(await pair()), 2, true);
    const [slow, prompt] = game.seats;
    await contest(game);
    if ((await slow.api.game.get({ gameId: game.gameId })).view.active === 1) await passTurns(game, 1);
    const other = await site.anotherServer();
    const enforceOnBoth = () => Promise.all([enforceDeadlines(site.services), enforceDeadlines(other)]);
    await site.pass(2 * DAY - HOUR);
    await enforceOnBoth();
    expect(await slow.api.game.byDays()).toMatchObject([{ id: game.gameId, yourTurn: true, remainingMs: HOUR }]);

    await site.pass(2 * HOUR);
    const { seq } = await slow.on(other).game.get({ gameId: game.gameId });
    await enforceOnBoth();
    for (const api of [slow.api, slow.on(other)]) {
      expect(await api.game.get({ gameId: game.gameId })).toMatchObject({
        seq: seq + 1,
        result: { winner: 1, reason: 'time' },
      });
    }
    expect(await slow.api.game.byDays()).toEqual([]);
    const endings = async ({ api }: TestPlayer) => (await api.inbox.list()).filter(({ kind }) => kind === 'game-ended');
    expect(await endings(slow)).toMatchObject([{ outcome: 'loss', from: prompt.name }]);
    expect(await endings(prompt)).toMatchObject([{ outcome: 'win', from: slow.name }]);
    expect(await site.visitor.player.profile({ name: prompt.name })).toMatchObject({
      games: 0,
      seasons: [],
      byDays: { games: 1 },
    });
    expect([...(await auditRatings(site.db)), ...(await auditGames(site.db))]).toEqual([]);
  });

  test('the first win pays again after midnight', async () => {
    const game = await startGame(site);
    await playOn(game);
    const { api } = game.seats[(await site.visitor.game.get({ gameId: game.gameId })).result!.winner!];
    const { firstWinTaken, renewsInMs } = await api.reward.today();
    expect(firstWinTaken).toBe(true);
    await site.pass(renewsInMs);
    expect(await api.reward.today()).toMatchObject({
      firstWinTaken: false,
      quests: Array(3).fill({ progress: 0 }),
      renewsInMs: DAY,
    });
  });

  test('two servers share the day’s cap on one opponent, which lifts at midnight', async () => {
    const [a, b] = await pair();
    const other = await site.anotherServer();
    async function endOn(server: typeof site.services) {
      const game = await startGame(site, 'challenge', [a, b]);
      await contest(game);
      await b.on(server).game.concede({ gameId: game.gameId });
      return (await a.api.reward.forGame({ gameId: game.gameId }))!.withheld;
    }
    await site.pass((await a.api.reward.today()).renewsInMs - 1000);
    for (const server of [site.services, other, site.services]) expect(await endOn(server)).toBeNull();
    expect(await endOn(other)).toBe('same-opponent');
    await site.pass(1000);
    expect(await endOn(other)).toBeNull();
    expect(await auditLedger(site.db)).toEqual([]);
  });

  test('a challenge expires after a day, one by days and a trade offer after a week', async () => {
    const [a, b] = await pair();
    for (let game = 0; game < 3; game++) await Promise.all([payGame(site, a, b), payGame(site, b, a)]);
    await site.db.execute(sql`update purses set packs = 1, bound_packs = 0 where account_id = ${a.id}`);
    const { cards } = await a.api.collection.openPack({ requestId: randomUUID() });
    await a.api.trade.offer({ requestId: randomUUID(), to: b.name, give: [cards[0]!.id], get: [] });
    await a.api.challenge.create({ deckId: a.deckId });
    await a.api.challenge.create({ deckId: a.deckId, clock: { days: 1 } });
    async function openAfter(ms: number) {
      await site.pass(ms);
      await expireChallenges(site.db);
      await expireTrades(site.db);
      return [(await a.api.challenge.mine()).length, (await b.api.trade.inbox()).length];
    }
    expect([await openAfter(DAY - MINUTE), await openAfter(2 * MINUTE), await openAfter(6 * DAY)]).toEqual([
      [2, 1],
      [1, 1],
      [0, 0],
    ]);
  });

  test('a session that is never renewed expires', async () => {
    const { id } = await site.player();
    const token = await encode({ token: { sub: id, sessionVersion: 1 }, secret: 'secret', maxAge: SESSION_SECONDS });
    const viewer = () => resolveSession(site.db, 'secret', { cookie: `next-auth.session-token=${token}` });
    await site.pass(SESSION_SECONDS * 1000 - MINUTE);
    expect(await viewer()).toMatchObject({ id });
    await site.pass(2 * MINUTE);
    expect(await viewer()).toBeNull();
  });
});
