import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { execute } from '@/server/platform/db';
import { describeSite, PASSWORD, type TestPlayer } from '@/server/testing';
import { startGame } from '@/server/testing/games';
import { endedAmong, resolveSession } from '..';

const refused = (code: string) => ({ refusal: { code } });

describeSite('tokens', (site) => {
  const make = ({ api }: TestPlayer) => api.token.create({ name: 'Script', scopes: ['play', 'read', 'play'] });
  const sessionOf = (token: string) => resolveSession(site.db, '', { authorization: `Bearer ${token}` });

  test('one is shown once, is stored only as a hash, and notes its use', async () => {
    const player = await site.player();
    const { id, token } = await make(player);
    const listed = { id, name: 'Script', scopes: ['read', 'play'], createdAt: expect.any(String), usedAt: null };
    expect(await player.api.token.list()).toEqual([listed]);
    const kept = [await execute(site.db, sql`select * from tokens`), await player.api.account.export()];
    expect(JSON.stringify(kept)).not.toContain(token.slice(-20));

    expect(await (await site.holding(token)).account.me()).toMatchObject({ name: player.name });
    expect(await player.api.token.list()).toEqual([{ ...listed, usedAt: expect.any(String) }]);
  });

  test('a wrong one is refused, and a proxy’s own header is no token', async () => {
    await expect(sessionOf('sorcery_guess')).rejects.toMatchObject(refused('bad-token'));
    for (const authorization of ['Bearer from-a-proxy', 'Basic YTpi'])
      expect(await resolveSession(site.db, '', { authorization })).toBeNull();
  });

  const ENDS: Record<string, (player: TestPlayer, id: string) => Promise<unknown>> = {
    revoking: ({ api }, id) => api.token.revoke({ id }),
    'a new password': ({ api }) => api.account.changePassword({ password: PASSWORD, newPassword: PASSWORD }),
    'a recovery': ({ name, recoveryCode }) => site.visitor.account.recover({ name, recoveryCode, password: PASSWORD }),
    'a deletion': ({ api }) => api.account.delete({ password: PASSWORD }),
    'a ban, even when lifted': async ({ name }) => {
      const { api } = await site.staff('host');
      for (const banned of [true, false]) await api.moderation.ban({ name, banned });
    },
  };

  test.each(Object.keys(ENDS))('%s ends it, its wait on the feed, and its sockets if no hint arrives', async (end) => {
    const player = await site.player();
    const { id, token } = await make(player);
    const [session, api] = [(await sessionOf(token))!, await site.holding(token)];
    const waiting = api.feed.next().catch((error) => error);
    await ENDS[end]!(player, id);
    expect(await waiting).toMatchObject(refused('session-ended'));
    // As for a call that was admitted just before the end, and began to wait just after it.
    await expect(api.feed.next()).rejects.toMatchObject(refused('session-ended'));
    await expect(sessionOf(token)).rejects.toMatchObject(refused('bad-token'));
    expect(await endedAmong(site.db, [session])).toEqual(new Set([id]));
    expect(await player.api.token.list()).toEqual([]);
  });

  test('a session that has ended makes none, and an account has twenty at most', async () => {
    const player = await site.player();
    const made = await Promise.allSettled(Array.from({ length: 23 }, () => make(player)));
    expect(made.filter(({ status }) => status === 'fulfilled')).toHaveLength(20);
    await player.api.account.signOutEverywhere();
    await expect(make(player)).rejects.toMatchObject(refused('signed-out'));
  });

  test('a person’s token does not make them seem here, nor touch their ranked ticket', async () => {
    const player = await site.player();
    const api = await site.holding((await make(player)).token);
    await player.api.queue.join({ deckId: player.deckId, mode: 'ranked' });
    const ticket = () =>
      execute(site.db, sql`select seen_at, had_socket from engagements where account_id = ${player.id}`);
    const before = await ticket();
    await api.feed.next({ waitSeconds: 0 });
    expect(await api.queue.status()).toMatchObject({ state: 'waiting' });
    await expect(api.queue.leave()).rejects.toMatchObject(refused('token-in-rated-game'));
    expect([site.services.presence.isPresent(player.id), await ticket()]).toEqual([false, before]);
    await player.api.queue.leave();
  });

  test('a person’s token has no way into a rated game, and can do nothing in one', async () => {
    const [player, other] = [await site.player(), await site.player()];
    const [api, { deckId }] = [await site.holding((await make(player)).token), player];
    const challenge = await other.api.challenge.create({ deckId: other.deckId, rated: true, clock: { days: 1 } });
    const event = await other.api.event.create({ name: 'Rated night', rated: true });
    const { gameId, seats } = await startGame(site, 'ranked', [player, other]);
    for (const call of [
      () => api.queue.join({ deckId, mode: 'ranked' }),
      () => api.challenge.create({ deckId, rated: true }),
      () => api.challenge.accept({ ...challenge, deckId, rated: true }),
      () => api.challenge.meet({ ...challenge, deckId, rated: true }),
      () => api.event.join({ ...event, deckId }),
      () => api.event.leave(event),
      () => api.game.submit({ gameId, seq: 0, command: { type: 'end' } }),
      () => api.game.concede({ gameId }),
      () => api.game.claimWin({ gameId }),
    ])
      await expect(call()).rejects.toMatchObject(refused('token-in-rated-game'));
    expect(await api.game.get({ gameId })).toMatchObject({ seq: 0, seat: seats.indexOf(player) });

    const unrated = await api.challenge.accept({ ...challenge, deckId });
    expect((await api.game.get(unrated)).terms.ratingPool).toBeNull();
    expect(await api.game.concede(unrated)).toEqual({ seq: 1 });
  });
});
