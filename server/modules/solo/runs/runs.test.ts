import { eq, sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { CURRENT_RULESET } from '@/engine';
import { ECONOMY } from '@/engine/collection';
import { RIVALS, RUN, runGold } from '@/engine/solo';
import { auditLedger } from '@/server/modules/collection';
import { describeOnPostgres, describeSite, PASSWORD, type TestPlayer, type TestSite } from '@/server/testing';
import { decide } from '@/server/testing/solo';
import { exportRuns } from '.';
import { runs } from './tables';

async function draft({ api }: TestPlayer) {
  let run = await api.run.start();
  while (run.state === 'drafting')
    run = await api.run.pick({ id: run.id, pick: run.picks.length, card: run.offer[0]! });
  return run.id;
}

async function play(site: TestSite, player: TestPlayer, id: string, outcome: 'win' | 'draw' | 'loss') {
  const { gameId } = await player.api.run.play({ id });
  await (outcome === 'loss' ? player.api.game.concede({ gameId }) : decide(site, player, gameId, outcome));
  return player.api.game.get({ gameId });
}

describeSite('a draft run', (site) => {
  test('is dealt once, shows one offer at a time, and takes each pick once', async () => {
    const player = await site.player();
    const { api } = player;
    const run = await api.run.start();
    const { id, offer } = run;
    expect(await player.on(await site.anotherServer()).run.start()).toEqual(run);
    const named = CURRENT_RULESET.cards.filter((card) => JSON.stringify(run).includes(`"${card.id}"`));
    expect(named).toHaveLength(RUN.choices);

    await expect(api.run.pick({ id, pick: 0, card: 'air-elemental' })).rejects.toThrow('not on offer');
    await expect(api.run.pick({ id, pick: 1, card: offer[0]! })).rejects.toThrow('moved on');
    const picked = await api.run.pick({ id, pick: 0, card: offer[0]! });
    expect(await api.run.pick({ id, pick: 0, card: offer[0]! })).toEqual(picked);
    await expect(api.run.pick({ id, pick: 0, card: offer[1]! })).rejects.toThrow('moved on');
    await expect(api.run.play({ id })).rejects.toThrow('Finish your draft');
    await expect(api.run.retire({ id })).rejects.toThrow('Finish your draft');
  });

  test('ends at three losses, ignores a draw, and has games that cannot be dealt again', async () => {
    const player = await site.player();
    const { api } = player;
    const id = await draft(player);
    const { gameId } = await api.run.play({ id });
    expect(await api.run.play({ id })).toEqual({ gameId });
    await expect(api.game.abort({ gameId })).rejects.toThrow('aborted');
    await expect(api.run.retire({ id })).rejects.toThrow('concede');
    for (const outcome of ['win', 'loss', 'draw', 'loss', 'loss'] as const) await play(site, player, id, outcome);
    expect((await api.run.current()).run).toMatchObject({ state: 'over', wins: 1, losses: 3, gold: runGold(1) });
    await expect(api.run.play({ id })).rejects.toThrow('over');
    await api.run.retire({ id });
    expect((await api.collection.get()).gold).toBe(runGold(1));
  });

  test('meets each rival in turn, and pays no more than the cap in a day', async () => {
    const player = await site.player();
    const { api } = player;
    const id = await draft(player);
    for (const { name } of RIVALS)
      expect((await play(site, player, id, 'win')).players).toContainEqual(expect.objectContaining({ name }));
    async function winOneAndRetire() {
      const next = await draft(player);
      await play(site, player, next, 'win');
      await api.run.retire({ id: next });
      return (await api.collection.get()).gold;
    }
    expect(await winOneAndRetire()).toBe(ECONOMY.runs.dailyGold);
    await site.db
      .update(runs)
      .set({ endedAt: sql`ended_at - interval '1 day'` })
      .where(eq(runs.accountId, player.id));
    expect(await winOneAndRetire()).toBe(ECONOMY.runs.dailyGold + runGold(1));
    expect((await api.run.current()).record).toEqual({ runs: 3, mostWins: RUN.wins, fullRuns: 1 });
    expect(await auditLedger(site.db)).toEqual([]);
  });

  test('is played under the rules that it began with, and goes with its account', async () => {
    const player = await site.player();
    const id = await draft(player);
    await site.db
      .update(runs)
      .set({ rulesVersion: 1, picks: Array(20).fill('air-elemental') })
      .where(eq(runs.id, id));
    const { gameId } = await player.api.run.play({ id });
    expect((await player.api.game.get({ gameId })).view.rulesVersion).toBe(1);
    await player.api.account.delete({ password: PASSWORD });
    expect((await site.visitor.game.get({ gameId })).result).toMatchObject({ reason: 'concession' });
    expect(await exportRuns(site.db, player.id)).toEqual([]);
  });
});

describeOnPostgres('a draft run in several tabs', (site) => {
  test('they share one run, one pick and one game', async () => {
    const player = await site.player();
    const { api } = player;
    const [{ id, offer }, other] = await Promise.all([api.run.start(), api.run.start()]);
    expect(other.id).toBe(id);
    const picks = await Promise.allSettled(offer.map((card) => api.run.pick({ id, pick: 0, card })));
    expect(picks.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
    await draft(player);
    const [game, same] = await Promise.all([api.run.play({ id }), api.run.play({ id })]);
    expect(same).toEqual(game);
  });
});
