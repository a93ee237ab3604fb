import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { createCaller } from '@/server/modules';
import { hasHost, signIn } from '@/server/modules/account';
import { auditRatings } from '@/server/modules/game';
import { performTask } from '@/server/operator';
import { execute } from '@/server/platform/db';
import { describeSite, PASSWORD } from '@/server/testing';
import { freshName } from '@/server/testing/client';
import { startGame, winRanked } from '@/server/testing/games';
import { newBrowser } from '@/server/testing/push';
import { newClaimPath } from '.';

describeSite('hosts and moderators', (site) => {
  const newCode = async () => (await newClaimPath(site.db)).split('=')[1]!;

  test('being first gives nothing, and a link makes one host', async () => {
    const players = [await site.player(), await site.player()];
    expect(await hasHost(site.db)).toBe(false);
    const [code, spare] = [await newCode(), await newCode()];
    await expect(players[0]!.api.host.claim({ code: 'wrong' })).rejects.toThrow('has been used');
    const claims = await Promise.allSettled(players.map(({ api }) => api.host.claim({ code })));
    expect(claims.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    await expect(players[0]!.api.host.claim({ code: spare })).rejects.toThrow('has been used');
    expect(await hasHost(site.db)).toBe(true);
  });

  test('a role is lost at once, on every server, and nobody acts on themselves or above', async () => {
    const [host, moderator] = [await site.staff('host'), await site.staff('moderator')];
    const elsewhere = moderator.on(await site.anotherServer());
    await expect(elsewhere.moderation.ban({ name: host.name, banned: true })).rejects.toThrow('Only a host');
    await expect(host.api.host.setRole({ name: host.name, role: 'player' })).rejects.toThrow('your own account');
    await host.api.host.setRole({ name: moderator.name, role: 'player' });
    await expect(elsewhere.moderation.roster({})).rejects.toThrow('Only a moderator');
  });

  test('the page and the shell do the same, and the log says who', async () => {
    const [host, to] = [await site.staff('host'), freshName()];
    const { gameId, seats } = await startGame(site);
    const { name } = seats[0];
    const { password } = await host.api.host.resetPassword({ name });
    expect(await signIn(site.services, '127.0.0.1', name, password)).toMatchObject({ name });
    await performTask(site.services, 'grant-packs', [name, '2']);
    await host.api.moderation.rename({ name, to });
    await host.api.moderation.ban({ name: to, banned: true });
    expect((await site.visitor.game.get({ gameId })).result).toEqual({ winner: 1, reason: 'concession' });
    expect(await host.api.moderation.roster({ search: to.slice(1).toUpperCase() })).toMatchObject({
      total: 1,
      members: [{ name: to, banned: true }],
    });
    expect((await host.api.moderation.roster({ search: '%' })).total).toBe(0);
    expect((await host.api.moderation.log({})).acts.slice(0, 4)).toMatchObject([
      { actor: host.name, kind: 'ban', subject: to },
      { actor: host.name, kind: 'rename', detail: name },
      { actor: null, kind: 'grant-packs', detail: '2' },
      { actor: host.name, kind: 'reset-password', detail: null },
    ]);
  });

  test("a setting from the environment wins over the page's", async () => {
    const host = await site.staff('host');
    await host.api.host.changeSettings({ siteName: 'The Club', inviteCode: 'open sesame' });
    expect(await site.visitor.site.get()).toMatchObject({ name: 'The Club', needsInvite: true });
    await expect(site.player()).rejects.toThrow('not the invite code');
    const fixed = host.on(await site.anotherServer({ SORCERY_SITE_NAME: 'School' }));
    expect(await fixed.host.settings()).toMatchObject({
      site: { siteName: 'School' },
      fixed: { siteName: 'SORCERY_SITE_NAME' },
    });
    await expect(fixed.host.changeSettings({ siteName: 'Other' })).rejects.toThrow('fixed by SORCERY_SITE_NAME');
    await host.api.host.changeSettings({ inviteCode: '' });
    expect(JSON.stringify(await host.api.moderation.log({}))).not.toContain('sesame');
  });

  test('upholding a report of boosting undoes the fed rating and points, once, and all are told', async () => {
    const [moderator, fed, feeder, reporter] = [
      await site.staff('moderator'),
      await site.player(),
      await site.player(),
      await site.player(),
    ];
    await winRanked(site, fed, reporter);
    const honest = await site.visitor.player.profile({ name: fed.name });
    await winRanked(site, fed, feeder);
    const complaint = { reason: 'boosting', name: feeder.name, gameId: await winRanked(site, fed, feeder) } as const;
    await site.settle();
    await reporter.api.moderation.report(complaint);
    await reporter.api.moderation.report(complaint);
    const queue = await moderator.api.moderation.queue();
    expect(queue).toMatchObject([{ subject: feeder.name, reporter: reporter.name, aboutId: complaint.gameId }]);
    await Promise.allSettled([1, 2].map(() => moderator.api.moderation.judge({ id: queue[0]!.id, upheld: true })));

    expect(await site.visitor.player.profile({ name: fed.name })).toMatchObject({
      rating: honest.rating,
      seasons: [{ points: honest.seasons[0]!.points }],
    });
    expect(await auditRatings(site.db)).toEqual([]);
    expect(await reporter.api.inbox.list()).toMatchObject([{ kind: 'report-closed', upheld: true }]);
    expect(await fed.api.inbox.list()).toMatchObject([{ kind: 'rating-undone' }, { kind: 'achieved' }]);
    expect(await feeder.api.inbox.list()).toMatchObject([{ kind: 'warned', from: null }]);
  });

  test('an upheld title is removed, and a dismissed one stays', async () => {
    const moderator = await site.staff('moderator');
    const {
      gameId,
      seats: [subject, reporter],
    } = await startGame(site);
    const [rude, fine] = [
      await subject.api.event.create({ name: 'Rude' }),
      await subject.api.event.create({ name: 'Fine' }),
    ];
    await reporter.api.moderation.report({ reason: 'deck-name', name: subject.name, gameId });
    for (const { id } of [rude, fine]) await reporter.api.moderation.report({ reason: 'event-name', eventId: id });
    for (const { id, words } of await moderator.api.moderation.queue())
      await moderator.api.moderation.judge({ id, upheld: words !== 'Fine' });
    expect([(await site.visitor.event.get(rude)).name, (await site.visitor.event.get(fine)).name]).toEqual([
      'An event',
      'Fine',
    ]);
    expect(await subject.api.deck.list()).toMatchObject([{ name: 'A deck' }]);
  });

  test("an event's key shows a projector that event alone, on a site for members only", async () => {
    const { api } = await site.player();
    const [{ id }, other] = [await api.event.create({ name: 'Friday' }), await api.event.create({ name: 'Monday' })];
    const key = await api.event.projectorKey({ id });
    const services = await site.anotherServer({ SORCERY_MEMBERS_ONLY: 'on' });
    const projector = createCaller({ services, viewer: null, address: '127.0.0.1' });
    expect((await projector.event.get({ id, key })).name).toBe('Friday');
    await expect(projector.event.get({ id: other.id, key })).rejects.toThrow('for its members');
    expect(JSON.stringify(await api.event.get({ id }))).not.toContain(key);
    await site.db.execute(sql`delete from house_rules`);
  });

  test('an export holds what the community keeps of an account, and deleting it leaves none', async () => {
    const [host, leaver, other] = [await site.staff('host'), await site.staff('moderator'), await site.player()];
    await winRanked(site, leaver, other);
    await site.settle();
    await leaver.api.friend.add({ name: other.name });
    await leaver.api.honour.wear({ portrait: 'fox' });
    await leaver.api.push.subscribe(newBrowser().subscription);
    await leaver.api.moderation.report({ reason: 'name', name: other.name, note: 'Their own words' });
    await other.api.moderation.report({ reason: 'name', name: leaver.name });
    await host.api.moderation.rename({ name: leaver.name, to: leaver.name });
    expect(await leaver.api.account.export()).toMatchObject({
      role: 'moderator',
      looks: { portrait: 'fox' },
      seasons: [{ games: 1 }],
      achievements: [{}, {}],
      friends: [{ state: 'sent' }],
      pushSubscriptions: [{ service: 'fcm.googleapis.com' }],
      reports: [{ note: 'Their own words' }],
      staffActs: [{ kind: 'rename' }],
    });

    await leaver.api.account.delete({ password: PASSWORD });
    const holding = async (text: string) => {
      const tables = await execute<{ name: string }>(
        site.db,
        sql`select tablename as name from pg_tables where schemaname = 'public' order by 1`,
      );
      const found = [];
      for (const { name } of tables) {
        const rows = await execute(
          site.db,
          sql`select from ${sql.identifier(name)} as t where strpos(t::text, ${text}) > 0`,
        );
        if (rows.length > 0) found.push(name);
      }
      return found;
    };
    expect(await holding(leaver.name)).toEqual([]);
    expect(await holding(leaver.id)).toEqual([
      'accounts',
      'copies',
      'game_rewards',
      'ledger',
      'purses',
      'quest_progress',
      'ratings',
      'reports',
      'season_games',
      'seats',
      'staff_acts',
    ]);
  });
});
