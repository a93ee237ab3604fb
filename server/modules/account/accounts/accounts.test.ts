import { eq } from 'drizzle-orm';
import { encode } from 'next-auth/jwt';
import { expect, test } from 'vitest';
import { createCaller } from '@/server/modules';
import { describeOnPostgres, describeSite, PASSWORD } from '@/server/testing';
import { startGame } from '@/server/testing/games';
import {
  accounts,
  endedAmong,
  endSession,
  forgetEndedSessions,
  renameAccount,
  resolveCookie,
  shapeOldNames,
  signIn,
} from '.';

describeSite('accounts', (site) => {
  const sessionOf = async (id: string, secret = 'secret', cookie = 'next-auth.session-token') =>
    resolveCookie(site.db, 'secret', `${cookie}=${await encode({ token: { sub: id, sessionVersion: 1 }, secret })}`);

  test('a name is taken in any case or width, even by two at once', async () => {
    const attempts = ['Straße', 'STRASSE', 'ｓｔｒａｓｓｅ'].map((name) => site.player(name));
    const answers = await Promise.allSettled(attempts);
    expect(answers.flatMap((answer) => (answer.status === 'rejected' ? answer.reason.message : []))).toEqual([
      'That name is taken.',
      'That name is taken.',
    ]);
  });

  test('a name that looks like another is refused, even by two at once, until that one is free', async () => {
    const answers = await Promise.allSettled(['Willow', 'WiIIow', 'Wi11ow'].map((name) => site.player(name)));
    const [first, ...others] = answers.flatMap((answer) => (answer.status === 'fulfilled' ? answer.value : []));
    expect(others).toEqual([]);
    const other = await site.player();
    await expect(renameAccount(site.db, other.id, 'WiIlow')).rejects.toThrow('looks too like');
    await renameAccount(site.db, first!.id, 'WilIow');
    await first!.api.account.delete({ password: PASSWORD });
    await renameAccount(site.db, other.id, 'WiIlow');
  });

  test('names from before shapes keep working, though alike or reserved, and are guarded', async () => {
    const names = ['Coco', '\u0421\u043e\u0441\u043e', 'admin'];
    for (const name of names) {
      const { id } = await site.player();
      await site.db
        .update(accounts)
        .set({ name, nameKey: name.toLowerCase(), nameShape: null })
        .where(eq(accounts.id, id));
    }
    await shapeOldNames(site.db);
    for (const name of names) expect(await signIn(site.services, 'here', name, PASSWORD)).toMatchObject({ name });
    await expect(site.player('C0co')).rejects.toThrow('looks too like');
  });

  test('signing out ends that session, as a release made it too, and no other', async () => {
    const { id } = await site.player();
    const cookie = `next-auth.session-token=${await encode({ token: { sub: id, sessionVersion: 1 }, secret: 'secret' })}`;
    const [here, there] = [(await resolveCookie(site.db, 'secret', cookie))!, (await sessionOf(id))!];
    await endSession(site.db, here);
    await forgetEndedSessions(site.db);
    expect(await resolveCookie(site.db, 'secret', cookie)).toBeNull();
    expect(await endedAmong(site.db, [here, there])).toEqual(new Set([here.sessionId]));
    expect(await endedAmong(site.db, [{ ...there, sessionVersion: 0 }])).toEqual(new Set([there.sessionId]));
  });

  test('the password is kept as argon2id, and signs in under any case of the name', async () => {
    const { id, name } = await site.player();
    const [row] = await site.db.select().from(accounts).where(eq(accounts.id, id));
    expect(row!.passwordHash).toMatch(/^\$argon2id\$/);
    expect(await signIn(site.services, 'here', name.toUpperCase(), PASSWORD)).toMatchObject({ id, name });
    for (const [who, password] of [
      [name, 'wrong'],
      ['nobody', PASSWORD],
      ['\u0000', PASSWORD],
      [name, 'x'.repeat(1e5)],
    ]) {
      await expect(signIn(site.services, 'here', who!, password!)).rejects.toThrow('Wrong name or password.');
    }
  });

  test('a session needs our secret, and ends with a new password or a sign-out everywhere', async () => {
    const [a, b] = [await site.player(), await site.player()];
    expect(await sessionOf(a.id)).toMatchObject({ name: a.name });
    expect(await sessionOf(a.id, 'secret', '__Secure-next-auth.session-token')).toMatchObject({ name: a.name });
    expect(await sessionOf(a.id, 'another secret')).toBeNull();

    await expect(a.api.account.changePassword({ password: 'wrong', newPassword: 'new password' })).rejects.toThrow(
      'not your',
    );
    await a.api.account.changePassword({ password: PASSWORD, newPassword: 'new password' });
    await b.api.account.signOutEverywhere();
    expect([await sessionOf(a.id), await sessionOf(b.id)]).toEqual([null, null]);
    expect(await signIn(site.services, 'here', a.name, 'new password')).toMatchObject({ id: a.id });
  });

  test('a recovery code works once', async () => {
    const { id, name, recoveryCode } = await site.player();
    const recover = (code: string) =>
      site.visitor.account.recover({ name, recoveryCode: code, password: 'new password' });
    const next = await recover(recoveryCode.toLowerCase().replaceAll('-', ' '));
    await expect(recover(recoveryCode)).rejects.toThrow('Wrong name or recovery code.');
    expect(await sessionOf(id)).toBeNull();
    await expect(recover(next.recoveryCode)).resolves.toHaveProperty('recoveryCode');
  });

  test("deleting concedes the game, frees the name, and leaves the opponent's history without it", async () => {
    const { gameId, seats } = await startGame(site, 'ranked');
    const [leaver, stayer] = seats;
    await leaver.api.account.delete({ password: PASSWORD });

    const history = await stayer.api.history.list({});
    const game = await stayer.api.game.get({ gameId });
    expect(history.games).toMatchObject([{ id: gameId }]);
    expect(game.result).toEqual({ winner: 1, reason: 'concession' });
    expect(JSON.stringify([history, game, await site.visitor.player.leaderboard()])).not.toContain(leaver.name);
    expect(await sessionOf(leaver.id)).toBeNull();
    expect((await site.player(leaver.name)).id).not.toBe(leaver.id);
  });

  test('a private player is anonymous to spectators, and their profile shows no games', async () => {
    const { gameId, seats } = await startGame(site);
    await seats[0].api.account.setPrivateHistory({ privateHistory: true });
    expect(JSON.stringify([await site.visitor.game.get({ gameId }), await site.visitor.game.live()])).not.toContain(
      seats[0].name,
    );
    expect((await seats[1].api.game.get({ gameId })).players[0].name).toBe(seats[0].name);
    expect(await site.visitor.player.profile({ name: seats[0].name })).toMatchObject({
      hidden: true,
      liveGameId: null,
    });
  });

  test('with an invite code set, signing up needs it', async () => {
    const services = await site.anotherServer({ SORCERY_INVITE_CODE: 'candle' });
    const { signUp } = createCaller({ services, viewer: null, address: 'here' }).account;
    await expect(signUp({ name: 'Invited', password: PASSWORD })).rejects.toThrow('not the invite code');
    await expect(signUp({ name: 'Invited', password: PASSWORD, inviteCode: 'candle ' })).resolves.toBeDefined();
  });
});

describeOnPostgres('rate limits', (site) => {
  test('wrong passwords count across servers, and lock out only that address', async () => {
    const servers = [
      await site.anotherServer({ SORCERY_RATE_LIMITS: 'on' }),
      await site.anotherServer({ SORCERY_RATE_LIMITS: 'on' }),
    ];
    const { name } = await site.player();
    for (let guess = 0; guess < 10; guess++) {
      await expect(signIn(servers[guess % 2]!, 'there', name, 'wrong')).rejects.toThrow('Wrong name');
    }
    await expect(signIn(servers[0]!, 'there', name, PASSWORD)).rejects.toThrow(
      /Too many wrong passwords. Try again in/,
    );
    await expect(signIn(servers[1]!, 'here', name, PASSWORD)).resolves.toMatchObject({ name });
  });

  test('a flood of emotes is cut short', async () => {
    const { gameId, seats } = await startGame(site);
    const { emote } = seats[0].on(await site.anotherServer({ SORCERY_RATE_LIMITS: 'on' })).game;
    const answers = await Promise.allSettled(Array.from({ length: 5 }, () => emote({ gameId, emote: 'hello' })));
    expect(answers.filter(({ status }) => status === 'fulfilled')).toHaveLength(3);
  });
});
