import { eq, sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { describeOnPostgres, describeSite, type TestSite } from '@/server/testing';
import { startGame, type TestGame } from '@/server/testing/games';
import { enforceDeadlines } from './deadlines';
import { liveGames } from './tables';

const END = { type: 'end' } as const;

function clocks(site: TestSite) {
  const elapse = ({ gameId }: TestGame, seconds: number) =>
    site.db
      .update(liveGames)
      .set({ deadline: sql`deadline - ${seconds * 1000}` })
      .where(eq(liveGames.gameId, gameId));
  return {
    elapse,
    /** Lets time pass on one game, enforces the deadlines, and gives the game as it then stands. */
    async after(game: TestGame, seconds: number) {
      await elapse(game, seconds);
      await enforceDeadlines(site.services);
      return site.visitor.game.get({ gameId: game.gameId });
    },
    async endTurn(game: TestGame) {
      const { seq, view } = await site.visitor.game.get({ gameId: game.gameId });
      await game.seats[view.active].api.game.submit({ gameId: game.gameId, seq, command: END });
    },
  };
}

describeSite('clocks', (site) => {
  const { elapse, after, endTurn } = clocks(site);
  const banksOf = async ({ gameId }: TestGame) => {
    const [row] = await site.db.select().from(liveGames).where(eq(liveGames.gameId, gameId));
    return [row!.bankMs0, row!.bankMs1];
  };

  test('a turn spends the bank only after its own minute, and only the active clock runs', async () => {
    const game = await startGame(site);
    await elapse(game, 10);
    await endTurn(game);
    expect(await banksOf(game)).toEqual([120_000, 120_000]);

    await elapse(game, 100);
    await endTurn(game);
    const [first, second] = await banksOf(game);
    expect(first).toBe(120_000);
    expect(second).toBeLessThanOrEqual(80_000);
    expect(second).toBeGreaterThan(20_000);
  });

  test('at zero the turn ends, and the second idle turn in a row loses', async () => {
    const game = await startGame(site);
    await endTurn(game);
    await endTurn(game);
    expect((await after(game, 100)).view.turn).toBe(3);
    expect(await after(game, 90)).toMatchObject({ view: { turn: 4 }, result: null });
    expect((await banksOf(game))[0]).toBe(0);
    await endTurn(game);
    expect((await after(game, 70)).result).toEqual({ winner: 1, reason: 'time' });
  });

  test('a player who moves and then runs out of time only loses the turn', async () => {
    const game = await startGame(site);
    await game.seats[0].api.game.submit({ gameId: game.gameId, seq: 0, command: { type: 'redraw' } });
    expect(await after(game, 190)).toMatchObject({ view: { turn: 2 }, result: null });
    await endTurn(game);
    expect(await after(game, 70)).toMatchObject({ view: { turn: 4 }, result: null });
  });

  test('a no-show aborts a casual game', async () => {
    const game = await startGame(site);
    await endTurn(game);
    expect((await after(game, 190)).result).toEqual({ winner: null, reason: 'aborted' });
  });

  test('a no-show loses a ranked game, and rating', async () => {
    const { result, players } = await after(await startGame(site, 'ranked'), 190);
    expect(result).toEqual({ winner: 1, reason: 'time' });
    expect(players[0].ratingChange).toBeLessThan(0);
  });

  test('an untimed game is abandoned after a day', async () => {
    const game = await startGame(site, 'challenge', undefined, null);
    await endTurn(game);
    await endTurn(game);
    expect((await after(game, 23 * 3600)).result).toBeNull();
    expect((await after(game, 3610)).result).toEqual({ winner: 1, reason: 'abandoned' });
  });

  test('a server that has never seen the game enforces its deadline', async () => {
    const game = await startGame(site, 'ranked');
    await elapse(game, 190);
    await enforceDeadlines(await site.anotherServer());
    expect((await site.visitor.game.get({ gameId: game.gameId })).result).toEqual({ winner: 1, reason: 'time' });
  });

  test('an hour in which no server ran is charged to nobody', async () => {
    const game = await startGame(site, 'ranked');
    // The last heartbeat was an hour ago, and the player then had three seconds left.
    await site.db.execute(sql`with beat as (update heartbeat set beat_at = now() - interval '1 hour' returning *)
      update live_games set deadline = extract(epoch from beat_at) * 1000 - downtime_ms + 3000 from beat
      where game_id = ${game.gameId}`);
    expect((await after(game, 0)).seq).toBe(0);
    expect((await after(game, 10)).result?.reason).toBe('time');
  });
});

describeOnPostgres('a move that races a time-out', (site) => {
  test('has one outcome, which the player is told', async () => {
    const other = await site.anotherServer();
    for (let round = 0; round < 6; round++) {
      const game = await startGame(site, 'ranked');
      await clocks(site).elapse(game, 190);
      await other.games.known(game.gameId);
      const move = async () => {
        // Each round gives the job a longer start.
        for (let delay = 0; delay < round * 2; delay++) await site.db.execute(sql`select 1`);
        return game.seats[0].api.game.submit({ gameId: game.gameId, seq: 0, command: END });
      };
      const [answer] = await Promise.allSettled([move(), enforceDeadlines(other)]);
      const { seq, result } = await site.visitor.game.get({ gameId: game.gameId });
      expect(seq).toBe(1);
      expect(result).toEqual(answer.status === 'fulfilled' ? null : { winner: 1, reason: 'time' });
    }
  });
});
