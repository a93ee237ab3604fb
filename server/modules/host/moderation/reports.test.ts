import { expect, test } from 'vitest';
import { describeSite, PASSWORD, type TestPlayer } from '@/server/testing';
import { winRanked } from '@/server/testing/games';

describeSite('who answers a report', (site) => {
  const queueOf = async ({ api }: TestPlayer) => (await api.moderation.queue()).map(({ subject }) => subject);

  test('one about the only host waits for a moderator, and its reporter is told so', async () => {
    const [host, { api }] = [await site.staff('host'), await site.player()];
    expect(await api.moderation.report({ reason: 'name', name: host.name })).toEqual({ heard: false });
    expect(await api.inbox.list()).toMatchObject([{ kind: 'report-unheard' }]);
    expect(await queueOf(host)).toEqual([]);

    const moderator = await site.staff('moderator');
    const [{ id }] = await moderator.api.moderation.queue();
    await expect(host.api.moderation.judge({ id, upheld: false })).rejects.toThrow('your own case');
    await moderator.api.moderation.judge({ id, upheld: true });
    expect((await api.inbox.list())[0]).toMatchObject({ kind: 'report-closed', upheld: true });

    const secondHost = await site.staff('host');
    expect(await api.moderation.report({ reason: 'name', name: host.name })).toEqual({ heard: true });
    expect([await queueOf(moderator), await queueOf(secondHost)]).toEqual([[], [host.name]]);
  });

  test('a feeder and a reporter who delete their accounts leave the case, without their names', async () => {
    const [moderator, fed, feeder, reporter] = [
      await site.staff('moderator'),
      await site.player(),
      await site.player(),
      await site.player(),
    ];
    const before = await site.visitor.player.profile({ name: fed.name });
    const gameId = await winRanked(site, fed, feeder);
    await reporter.api.moderation.report({
      reason: 'boosting',
      name: feeder.name,
      gameId,
      note: `${feeder.name.toUpperCase()} threw it`,
    });
    await reporter.api.moderation.report({ reason: 'name', name: feeder.name });
    for (const { api } of [feeder, reporter]) await api.account.delete({ password: PASSWORD });

    const queue = await moderator.api.moderation.queue();
    const gone = { subject: 'Deleted player', subjectGone: true, reporter: 'Deleted player', words: null };
    expect(queue).toMatchObject([{ ...gone, aboutId: gameId, note: '… threw it' }, gone]);
    await moderator.api.moderation.judge({ id: queue[0].id, upheld: true });
    expect((await site.visitor.player.profile({ name: fed.name })).rating).toBe(before.rating);
  });
});
