import { expect, test } from 'vitest';
import { createCaller } from '@/server/modules';
import { newClaimPath } from '@/server/modules/host';
import { keepFixedSettings } from '@/server/platform/site-settings';
import { describeSite, PASSWORD } from '@/server/testing';
import { freshName } from '@/server/testing/client';

describeSite('a closed site', (site) => {
  const signUp = (inviteCode?: string) =>
    site.visitor.account.signUp({ name: freshName(), password: PASSWORD, inviteCode });

  test('is closed from its page, on every server, and always needs an invitation', async () => {
    const { api } = await site.staff('host');
    const elsewhere = createCaller({ services: await site.anotherServer(), viewer: null, address: '127.0.0.1' });
    await elsewhere.player.leaderboard();
    await api.host.changeSettings({ membersOnly: true });
    await expect(elsewhere.player.leaderboard()).rejects.toThrow('for its members');
    await expect(signUp()).rejects.toThrow('invite code');

    const first = (await api.host.settings()).site.inviteCode;
    await signUp(first);
    await api.host.changeSettings({ inviteCode: '' });
    for (const code of ['', first]) await expect(signUp(code)).rejects.toThrow('invite code');
    expect((await api.moderation.log({})).acts).toMatchObject([
      { detail: 'changed the invite code' },
      { detail: 'closed it to all but members' },
    ]);

    await api.host.changeSettings({ membersOnly: false, inviteCode: '' });
    await signUp();
  });

  test('keeps what the environment said of who gets in, and nothing else', async () => {
    const env = {
      SORCERY_MEMBERS_ONLY: 'on',
      SORCERY_INVITE_CODE: 'candle',
      SORCERY_GALLERY: 'off',
      SORCERY_SITE_NAME: 'Club',
    };
    await keepFixedSettings(await site.anotherServer(env));
    await keepFixedSettings(site.services);
    expect(await site.visitor.site.get()).toMatchObject({ membersOnly: true, gallery: false, name: 'Sorcery' });
    await signUp('candle');
  });

  test('lets in whoever holds the link that makes its host', async () => {
    await expect(signUp((await newClaimPath(site.db)).split('=')[1])).resolves.toHaveProperty('recoveryCode');
  });
});
