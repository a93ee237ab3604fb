import { expect, test, vi } from 'vitest';
import { adjudicate } from '@/server/modules/game';
import { performTask } from '@/server/operator';
import { describeSite } from '@/server/testing';
import { startGame } from '@/server/testing/games';
import { aggressive } from '@/server/testing/strategy';

describeSite('the ladder', (site) => {
  test('a newcomer is offered the weakest of at least ten rivals', async () => {
    const rivals = await site.visitor.ladder.list();
    expect(rivals.length).toBeGreaterThanOrEqual(10);
    expect(rivals).toEqual(rivals.toSorted((a, b) => a.rating - b.rating));
    expect((await (await site.player()).api.ladder.standing()).rival).toEqual(rivals[0]);
  });

  test('a win moves the solo rating alone, and the next rival with it; leaving is a loss', async () => {
    const { api, deckId, name } = await site.player();
    const won = await api.ladder.play({ id: 'tib', deckId });
    const { seat } = await api.game.get(won);
    await adjudicate(site.services, won.gameId, () => ({ winner: seat, reason: 'time' }));
    const after = await api.player.profile({ name });
    expect(after).toMatchObject({ rating: 1500, games: 0, seasons: [], solo: { games: 1 } });
    expect(after.solo.rating).toBeGreaterThan(1000);
    expect((await api.ladder.standing()).rival.id).toBe('bramble');

    const left = await api.ladder.play({ id: 'tib', deckId });
    await expect(api.game.abort(left)).rejects.toThrow('unrated');
    await api.game.concede(left);
    const { solo } = await api.player.profile({ name });
    expect(solo.trail.map(({ rating }) => rating)).toEqual([after.solo.rating, solo.rating]);
    expect(solo.rating).toBeLessThan(after.solo.rating);
    expect(await performTask(site.services, 'audit', [])).toMatchObject({ ok: true });
  });

  test('the rival plays, and waits while its player is in a queue’s game', async () => {
    const player = await site.player();
    const { api, deckId } = player;
    const game = await api.ladder.play({ id: 'bramble', deckId });
    expect(await api.ladder.play({ id: 'bramble', deckId })).toEqual(game);
    await expect(api.ladder.play({ id: 'tib', deckId })).rejects.toThrow('another rival');
    const { gameId } = await startGame(site, 'casual', [player, await site.player()]);
    await api.game.concede({ gameId });
    expect((await api.ladder.standing()).gameId).toBe(game.gameId);
    await vi.waitFor(
      async () => {
        const { legal, seq, view } = await api.game.get(game);
        if (legal.length > 0) await api.game.submit({ ...game, seq, command: aggressive(legal) });
        expect(view.turn).toBeGreaterThan(3);
      },
      { timeout: 60_000 },
    );
    await api.game.concede(game);
  });

  test('a guest plays unrated and unpaid', async () => {
    const { api, deckId } = await site.guest();
    const game = await api.ladder.play({ id: 'tib', deckId });
    expect((await api.game.get(game)).terms).toMatchObject({ ratingPool: null, rewards: false });
    await api.game.concede(game);
    expect(await api.ladder.standing()).toMatchObject({ solo: null, gameId: null });
  });
});
