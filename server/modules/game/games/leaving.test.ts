import { eq } from 'drizzle-orm';
import { afterEach, expect, test, vi } from 'vitest';
import { describeSite, type TestPlayer } from '@/server/testing';
import { passTurns, startGame, startGameByDays, type TestGame } from '@/server/testing/games';
import { enforceDeadlines, liveGames } from '.';

const ABORTED = { winner: null, reason: 'aborted' };
const REFUSED = { code: 'CONFLICT' };

const realNow = performance.now.bind(performance);
let skipped = 0;
function wait(seconds: number) {
  skipped += seconds * 1000;
  vi.spyOn(performance, 'now').mockImplementation(() => realNow() + skipped);
}
afterEach(() => void vi.restoreAllMocks());

describeSite('leaving a game', (site) => {
  const resultOf = async (game: TestGame) => (await site.visitor.game.get({ gameId: game.gameId })).result;
  /** A watched game stays in memory, as it does for a player who waits at the table. */
  async function waitAt({ gameId }: TestGame, seconds: number) {
    for (let waited = 0; waited < seconds; waited += 5) {
      wait(5);
      await site.services.games.known(gameId);
    }
  }
  const come = ({ id }: TestPlayer) => site.services.presence.enter(id);

  test('either player may abort an unrated game before their own first move', async () => {
    const fresh = await startGame(site, 'challenge');
    await fresh.seats[0].api.game.abort({ gameId: fresh.gameId });
    expect(await resultOf(fresh)).toEqual(ABORTED);

    const game = await startGame(site, 'casual');
    await passTurns(game, 1);
    expect((await site.visitor.game.get({ gameId: game.gameId })).mayAbort).toEqual([false, true]);
    await expect(game.seats[0].api.game.abort({ gameId: game.gameId })).rejects.toMatchObject(REFUSED);
    await Promise.all([
      game.seats[1].api.game.abort({ gameId: game.gameId }),
      game.seats[1].api.game.abort({ gameId: game.gameId }),
    ]);
    expect(await resultOf(game)).toEqual(ABORTED);
  });

  test('a ranked game cannot be aborted', async () => {
    const game = await startGame(site, 'ranked');
    await expect(game.seats[0].api.game.abort({ gameId: game.gameId })).rejects.toMatchObject(REFUSED);
  });

  test('a win can be claimed a minute after the opponent left, and not while they are here', async () => {
    wait(0);
    const game = await startGame(site, 'casual');
    const [leaver, stayer] = game.seats;
    const leave = come(leaver);
    await passTurns(game, 2);
    await waitAt(game, 70);
    await expect(stayer.api.game.claimWin({ gameId: game.gameId })).rejects.toMatchObject(REFUSED);
    leave();
    await waitAt(game, 30);
    await expect(stayer.api.game.claimWin({ gameId: game.gameId })).rejects.toMatchObject(REFUSED);
    await waitAt(game, 30);
    await expect(leaver.api.game.claimWin({ gameId: game.gameId })).rejects.toMatchObject(REFUSED);
    expect((await stayer.api.game.poll({ gameId: game.gameId, seq: 2 })).status.claimInMs).toBe(0);
    await stayer.api.game.claimWin({ gameId: game.gameId });
    expect(await resultOf(game)).toEqual({ winner: 1, reason: 'abandoned' });
  });

  test('time spent on one’s own turn does not count, and a player who never came aborts an unrated game', async () => {
    wait(0);
    const game = await startGame(site, 'casual');
    await waitAt(game, 70);
    await passTurns(game, 1);
    await expect(game.seats[0].api.game.claimWin({ gameId: game.gameId })).rejects.toMatchObject(REFUSED);
    await waitAt(game, 60);
    await game.seats[0].api.game.claimWin({ gameId: game.gameId });
    expect(await resultOf(game)).toEqual(ABORTED);
  });

  test('on a short clock the wait goes on when the absent player’s turn runs out, until they move', async () => {
    wait(0);
    const game = await startGame(site, 'challenge', undefined, { turnSeconds: 20, bankSeconds: 40 });
    const [leaver, stayer] = game.seats;
    const status = async () => (await stayer.api.game.poll({ gameId: game.gameId, seq: 0 })).status;
    const leave = come(leaver);
    await passTurns(game, 2);
    await waitAt(game, 20);
    leave();
    await waitAt(game, 40);
    await site.db.update(liveGames).set({ deadline: 0 }).where(eq(liveGames.gameId, game.gameId));
    await enforceDeadlines(site.services);
    expect(await status()).toMatchObject({ clock: { running: 1 }, absent: { seat: 0 } });
    expect((await status()).claimInMs).toBeLessThanOrEqual(20_000);

    await waitAt(game, 20);
    expect((await status()).claimInMs).toBe(0);
    await passTurns(game, 1);
    expect((await status()).claimInMs).toBe(0);
    await passTurns(game, 1);
    await expect(stayer.api.game.claimWin({ gameId: game.gameId })).rejects.toMatchObject(REFUSED);
  });

  test('an untimed game can be claimed after three minutes, which frees the player to queue', async () => {
    wait(0);
    const game = await startGame(site, 'challenge', undefined, null);
    const { api } = game.seats[1];
    await passTurns(game, 2);
    await waitAt(game, 120);
    await expect(api.game.claimWin({ gameId: game.gameId })).rejects.toMatchObject(REFUSED);
    await waitAt(game, 60);
    await api.game.claimWin({ gameId: game.gameId });
    expect(await resultOf(game)).toEqual({ winner: 1, reason: 'abandoned' });
    expect(await api.queue.status()).toMatchObject({ state: 'idle' });
  });

  test('with the players on two servers, the wait runs from when the other server saw the player go', async () => {
    wait(0);
    const other = await site.anotherServer();
    const game = await startGame(site, 'casual');
    const [leaver, stayer] = game.seats;
    async function waitOnBoth(seconds: number) {
      for (let waited = 0; waited < seconds; waited += 5) {
        await other.presence.sync();
        await site.services.presence.sync();
        await waitAt(game, 5);
      }
    }
    const leave = other.presence.enter(leaver.id);
    await leaver.on(other).game.submit({ gameId: game.gameId, seq: 0, command: { type: 'end' } });
    await passTurns(game, 1);
    await waitOnBoth(90);
    await expect(stayer.api.game.claimWin({ gameId: game.gameId })).rejects.toMatchObject(REFUSED);

    leave();
    await waitOnBoth(30);
    await expect(stayer.api.game.claimWin({ gameId: game.gameId })).rejects.toMatchObject(REFUSED);
    await waitOnBoth(30);
    await stayer.api.game.claimWin({ gameId: game.gameId });
    expect((await leaver.on(other).game.get({ gameId: game.gameId })).result).toEqual({
      winner: 1,
      reason: 'abandoned',
    });
  });

  test('a game by days cannot be claimed', async () => {
    wait(0);
    const game = await startGameByDays(await site.player(), await site.player());
    await passTurns(game, 2);
    await waitAt(game, 200);
    await expect(game.seats[1].api.game.claimWin({ gameId: game.gameId })).rejects.toMatchObject(REFUSED);
  });

  test('the table tells of a declined draw', async () => {
    const game = await startGame(site, 'casual');
    await game.seats[0].api.game.offerDraw({ gameId: game.gameId });
    await game.seats[1].api.game.declineDraw({ gameId: game.gameId });
    const { status } = await site.visitor.game.poll({ gameId: game.gameId, seq: 0 });
    expect(status).toMatchObject({ drawOffer: null, drawDeclined: 0 });
  });
});
