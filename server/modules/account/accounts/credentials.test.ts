import { expect, test } from 'vitest';
import { describeSite, PASSWORD } from '@/server/testing';
import { freshName } from '@/server/testing/client';
import { endedAmong, replaceRecoveryCode, signIn } from '.';

describeSite('ways into an account', (site) => {
  const recover = (name: string, recoveryCode: string) =>
    site.visitor.account.recover({ name, recoveryCode, password: PASSWORD });
  const WRONG = 'Wrong name or recovery code.';

  test('a new password ends the recovery code, and any that is still being made with the old password', async () => {
    const { id, name, api, recoveryCode: old } = await site.player();
    const { recoveryCode } = await api.account.changePassword({ password: PASSWORD, newPassword: 'another password' });
    await expect(recover(name, old)).rejects.toThrow(WRONG);
    await expect(replaceRecoveryCode(site.db, { id, name, sessionVersion: 1 })).rejects.toThrow('Sign in');
    await recover(name, recoveryCode);
  });

  test('so does a host’s reset, and the player is told', async () => {
    const [host, { name, api, recoveryCode }] = [await site.staff('host'), await site.player()];
    await host.api.host.resetPassword({ name });
    for (const code of [recoveryCode, '']) await expect(recover(name, code)).rejects.toThrow(WRONG);
    expect(await api.inbox.list()).toMatchObject([{ kind: 'password-reset' }]);
  });

  test('whoever takes a renamed player’s old name cannot clear the count of guesses at their password', async () => {
    const [moderator, { name }] = [await site.staff('moderator'), await site.player()];
    await moderator.api.moderation.rename({ name, to: freshName() });
    await site.visitor.account.signUp({ name, password: 'a newcomer’s password' });
    const limited = await site.anotherServer({ SORCERY_RATE_LIMITS: 'on' });
    for (let guess = 0; guess < 10; guess++) {
      await signIn(limited, 'there', name, 'a newcomer’s password');
      await expect(signIn(limited, 'there', name, 'a guess')).rejects.toThrow('Wrong name');
    }
    await expect(signIn(limited, 'there', name, 'a guess')).rejects.toThrow('Too many wrong passwords');
  });

  test('a renamed player stays signed in, and gets in by any name that they had, even one that is taken since', async () => {
    const [moderator, { id, name, api, recoveryCode }] = [await site.staff('moderator'), await site.player()];
    const [second, third] = [freshName(), freshName()];
    await moderator.api.moderation.rename({ name, to: second });
    await moderator.api.moderation.rename({ name: second, to: third });
    await site.visitor.account.signUp({ name, password: 'a newcomer’s password' });

    expect(await endedAmong(site.db, [{ id, sessionVersion: 1, sessionId: id }])).toEqual(new Set());
    expect(await api.account.me()).toMatchObject({ name: third });
    for (const typed of [name.toUpperCase(), second, third]) {
      expect(await signIn(site.services, 'here', typed, PASSWORD)).toMatchObject({ id, name: third });
    }
    expect(await signIn(site.services, 'here', name, 'a newcomer’s password')).toMatchObject({ name });
    await expect(signIn(site.services, 'here', second, 'a guess')).rejects.toThrow('Wrong name');
    await recover(name, recoveryCode);
  });
});
