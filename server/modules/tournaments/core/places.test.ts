import { eq, sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { auditLedger, purseOf } from '@/server/modules/collection';
import { request } from '@/server/modules/collection/cards/testing';
import { enforceDeadlines, liveGames } from '@/server/modules/game';
import { describeOnPostgres, describeSite, PASSWORD, type TestPlayer, type TestSite } from '@/server/testing';
import { begun } from './testing/club';

/** A finished knockout of four, whose prizes have been given. `ranked` is best first. */
async function crowned(site: TestSite) {
  const event = await begun(site, 4, { system: 'knockout' });
  for (let times = 0; times < 2; times++) await event.lose().then(() => event.after());
  const host = await site.staff('host');
  await host.api.host.awardPrizes({ eventId: event.id, packs: [5, 3, 1] });
  const ranked = (await event.get()).standings.map(({ name }) => event.named(name));
  const ban = ({ name }: TestPlayer, banned = true) => host.api.moderation.ban({ name, banned });
  const packs = () => Promise.all(ranked.map(async ({ id }) => (await purseOf(site.db, id)).packs));
  return { ...event, host, ranked, ban, packs };
}

const told = async ({ api }: TestPlayer, kind: string) => (await api.inbox.list()).filter((each) => each.kind === kind);

describeSite('places', (site) => {
  test('a ban after the end moves the others up, an unban gives the place back, and nobody is paid twice', async () => {
    const { id, ranked, ban, packs } = await crowned(site);
    const [cheat, second] = ranked as [TestPlayer, TestPlayer];
    const place = async (player: TestPlayer) => (await site.visitor.event.trophies({ name: player.name }))[0]?.place;
    await ban(cheat);
    expect((await site.visitor.event.get({ id })).standings).toMatchObject([
      ...[5, 3, 1].map((prizePacks, at) => ({ name: ranked[at + 1]!.name, place: at + 1, prizePacks })),
      { name: cheat.name, place: null, prizePacks: null },
    ]);
    expect([await place(second), await packs()]).toEqual([1, [0, 5, 3, 1]]);
    expect(await told(second, 'event-placed')).toMatchObject([{ place: 1 }]);
    for (const banned of [false, true, true, false]) await ban(cheat, banned);
    expect([await place(cheat), await place(second), await packs()]).toEqual([1, 2, [5, 5, 3, 1]]);
    expect(await auditLedger(site.db)).toEqual([]);
  });

  test('packs that a banned winner had opened are not paid again at the unban', async () => {
    const { ranked, ban, packs } = await crowned(site);
    const cheat = ranked[0]!;
    while ((await packs())[0]! > 3) await cheat.api.collection.openPack({ ...request(), count: 1 });
    await ban(cheat);
    await ban(cheat, false);
    expect((await packs())[0]).toBe(3);
  });

  test('a banned player gets no place back by being deleted, at their own wish or the host’s', async () => {
    const { id, host, ranked, ban, packs } = await crowned(site);
    const [first, second, third, fourth] = ranked as [TestPlayer, TestPlayer, TestPlayer, TestPlayer];
    for (const cheat of [first, second]) await ban(cheat);
    await site.visitor.account.deleteBanned({ name: first.name, password: PASSWORD });
    await host.api.host.deleteAccount({ name: second.name, password: PASSWORD });
    // Each ban works the places out afresh.
    for (const banned of [true, false]) await ban(fourth, banned);
    expect((await site.visitor.event.get({ id })).standings).toMatchObject([
      { name: third.name, place: 1 },
      { name: fourth.name, place: 2 },
      ...Array(2).fill({ place: null, disqualified: true, prizePacks: null }),
    ]);
    expect(await packs()).toEqual([0, 0, 5, 3]);
  });

  test('a player whom the host deletes keeps their place, like one who leaves, and is paid no more', async () => {
    const { id, host, ranked, ban, packs } = await crowned(site);
    const places = async () =>
      (await site.visitor.event.get({ id })).standings.map(({ player, place }) => [player, place]);
    const before = await places();
    await host.api.host.deleteAccount({ name: ranked[1]!.name, password: PASSWORD });
    expect(await places()).toEqual(before);
    await ban(ranked[0]!);
    expect((await places())[0]).toEqual([before[1]![0], 1]);
    expect(await packs()).toEqual([0, 3, 3, 1]);
    expect(await auditLedger(site.db)).toEqual([]);
  });

  test('a leader who leaves keeps their place, unless they are then dropped', async () => {
    const { id, desk, lose, after, named, organiser } = await begun(site, 4, { breakSeconds: 30 });
    await lose();
    const { player, name } = (await after()).standings.find(({ name, points }) => points && name !== organiser.name)!;
    const own = async () => (await after()).standings.find((standing) => standing.player === player);
    await named(name).api.event.leave({ id });
    expect((await own())!.place).toBeLessThan(3);
    await desk.drop({ id, player });
    await desk.end({ id });
    expect(await own()).toMatchObject({ points: 3, place: null });
    expect(await site.visitor.event.trophies({ name })).toEqual([]);
  });

  test.each(['the clock', 'the organiser'])(
    'when %s finds both semi-finalists missing, the two who came are placed',
    async (who) => {
      const { id, desk, live, lose, after } = await begun(site, 4, { system: 'knockout' });
      const [deserted, played] = await live();
      if (who === 'the organiser') {
        await desk.correct({ id, table: deserted!.table, round: deserted!.round, outcome: 'neither' });
      } else {
        await site.db
          .update(liveGames)
          .set({ deadline: sql`0` })
          .where(eq(liveGames.gameId, deserted!.liveGameId!));
        await enforceDeadlines(site.services);
      }
      await lose();
      await after(60);
      const { stage, standings } = await after();
      expect(stage).toBe('finished');
      expect(standings.filter(({ place }) => place).map(({ name }) => name)).toEqual(played!.players);
    },
  );

  test('a knockout that is ended in its first round gives no trophy for a bye', async () => {
    const { id, desk, live, lose, get } = await begun(site, 5, { system: 'knockout' });
    const [{ players }] = await live();
    await lose();
    await desk.end({ id });
    expect((await get()).standings.filter(({ place }) => place).map(({ name }) => name)).toEqual(players);
  });

  test('both players hear of a ruling, in the inbox and after their game', async () => {
    const { id, desk, live, named } = await begun(site, 4);
    const [set, dropped] = await live();
    await desk.correct({ id, table: set!.table, round: set!.round, outcome: 'second' });
    await desk.drop({ id, player: dropped!.numbers[1]! });
    const news = (pairing: typeof set) =>
      Promise.all(
        pairing!.players.map(named).map(async (player) => ({
          ...(await player.api.event.match({ gameId: pairing!.liveGameId! })).verdict,
          notices: [...(await told(player, 'event-ruled')), ...(await told(player, 'event-dropped'))],
        })),
      );
    expect(await news(set)).toMatchObject(
      ['loss', 'win'].map((result) => ({ result, by: 'organiser', notices: [{ result, why: 'set' }] })),
    );
    expect(await news(dropped)).toMatchObject([
      { result: 'win', by: 'dropped', notices: [{ result: 'win', why: 'dropped' }] },
      { result: 'loss', by: 'dropped', notices: [{ kind: 'event-dropped' }] },
    ]);
  });

  test('between games each player has the score their own way round, and a cancelled event ranks nobody', async () => {
    const { id, desk, live, lose, after, named, get } = await begun(site, 2, { bestOf: 3 });
    const [{ players, liveGameId }] = await live();
    const match = (side: 0 | 1) => named(players[side]).api.event.match({ gameId: liveGameId! });
    await lose();
    expect([await match(0), await match(1)]).toMatchObject([{ score: [1, 0], next: 'game' }, { score: [0, 1] }]);
    await expect((await site.player()).api.event.match({ gameId: liveGameId! })).rejects.toThrow('no such game');
    await after(8);
    await lose();
    await desk.cancel({ id });
    expect((await get()).standings).toMatchObject([1, 2].map((player) => ({ player, place: null, points: 0 })));
  });
});

describeOnPostgres('bans at once', (site) => {
  test('pay each place once', async () => {
    const { ranked, ban, packs } = await crowned(site);
    await Promise.all([0, 1, 0].map((at) => ban(ranked[at]!)));
    expect(await packs()).toEqual([0, 0, 5, 3]);
    expect(await auditLedger(site.db)).toEqual([]);
  });
});
