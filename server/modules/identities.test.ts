import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { beforeAll, expect, test } from 'vitest';
import { performTask } from '../operator';
import { execute } from '../platform/db';
import { readSettings } from '../platform/settings';
import { describeSite, PASSWORD } from '../testing';
import { freshName } from '../testing/client';
import { createCaller } from '.';
import { identityAt, ownersOf, readProofs, resolveSession, sealProof, signUpAs } from './account';

const ENV = {
  NEXTAUTH_URL: 'https://cards.example',
  SORCERY_GITHUB_ID: 'a',
  SORCERY_GITHUB_SECRET: 'b',
  SORCERY_OIDC_ID: 'c',
  SORCERY_OIDC_SECRET: 'd',
  SORCERY_OIDC_ISSUER: 'https://id.example/',
};
const { providers } = readSettings(ENV);
const [github, oidc] = providers;

test('a provider needs all of its settings, and a safe address', () => {
  expect(readSettings({}).providers).toEqual([]);
  expect(() => readSettings({ SORCERY_DISCORD_ID: 'a' })).toThrow(
    'SORCERY_DISCORD_ID needs SORCERY_DISCORD_SECRET and NEXTAUTH_URL too.',
  );
  expect(() => readSettings({ ...ENV, SORCERY_OIDC_ISSUER: 'http://id.example' })).toThrow('must begin with https://');
});

describeSite('signing in through a provider', (site) => {
  let services;
  beforeAll(async () => void (services = await site.anotherServer(ENV)));
  const calls = (viewer, ...proofs) => createCaller({ services, viewer, proofs, address: 'here' }).account;
  const someoneAt = (provider) => identityAt(provider, randomUUID());
  async function newcomer(identity = someoneAt(oidc), form = {}) {
    return {
      identity,
      viewer: await signUpAs({ services, address: 'here', viewer: null }, { name: freshName(), ...form }, identity),
    };
  }

  test('a first sign-in keeps the rules of names and of invitations, and stores no address', async () => {
    await expect(newcomer(undefined, { name: 'Admin' })).rejects.toThrow('reserved');
    const closed = {
      services: await site.anotherServer({ SORCERY_INVITE_CODE: 'candle' }),
      address: 'here',
      viewer: null,
    };
    await expect(signUpAs(closed, { name: freshName() }, someoneAt(oidc))).rejects.toThrow('invite code');
    const { identity, viewer } = await newcomer(identityAt(oidc, 'ada@mail.example'));
    await expect(newcomer(identity)).rejects.toThrow('another player');
    expect(JSON.stringify(await execute(site.db, sql`select * from identities`))).not.toContain('ada@');
    expect((await calls(viewer).export()).identities).toMatchObject([{ issuer: 'https://id.example' }]);
    expect(await ownersOf(site.db, [identityAt(github, 'ada@mail.example')])).toEqual([]);
  });

  test('what asks for a password takes a fresh sign-in of the player’s own', async () => {
    const [{ identity, viewer }, other] = [await newcomer(), await newcomer()];
    for (const proofs of [[], [other.identity], [someoneAt(oidc)]])
      await expect(calls(viewer, ...proofs).delete({})).rejects.toMatchObject({
        refusal: { code: 'fresh-sign-in-needed' },
      });
    await calls(viewer, identity).delete({});
    expect(await ownersOf(site.db, [identity])).toEqual([]);
  });

  test('a session alone links nothing, and the last way in stays, even in a race', async () => {
    const { identity, viewer } = await newcomer();
    const second = someoneAt(github);
    await expect(calls(viewer, second).link({ provider: 'github' })).rejects.toThrow('Sign in again');
    await expect(calls(viewer, identity).unlink({ provider: 'oidc' })).rejects.toThrow('only way');
    const own = calls(viewer, identity, second);
    await own.link({ provider: 'github' });
    await Promise.allSettled([own.unlink({ provider: 'oidc' }), own.unlink({ provider: 'github' })]);
    expect((await own.waysIn()).providers.filter(({ linked }) => linked)).toHaveLength(1);
  });

  test('a link never stands in for a password, and goes when that is replaced but not when it is first set', async () => {
    const { identity, viewer } = await newcomer();
    await calls(viewer, identity).changePassword({ newPassword: PASSWORD });
    expect(await ownersOf(site.db, [identity])).toHaveLength(1);
    await expect(calls(viewer, identity).delete({})).rejects.toThrow('not your password');
    await calls(viewer).changePassword({ password: PASSWORD, newPassword: PASSWORD });
    expect(await ownersOf(site.db, [identity])).toEqual([]);
  });

  test('a recovery drops the links, which a thief may have made', async () => {
    const { id, name, recoveryCode } = await site.player();
    const [thief, viewer] = [someoneAt(github), { id, name, sessionVersion: 1 }];
    await calls(viewer, thief).link({ provider: 'github', password: PASSWORD });
    await site.visitor.account.recover({ name, recoveryCode, password: PASSWORD });
    await expect(calls(viewer, thief).link({ provider: 'github', password: PASSWORD })).rejects.toThrow(
      'Sign in first',
    );
    expect(await ownersOf(site.db, [thief])).toEqual([]);
  });

  test('a banned player can export and delete by a fresh sign-in, and nobody else can that way', async () => {
    const { identity, viewer } = await newcomer();
    await expect(calls(null, identity).deleteBanned({})).rejects.toThrow('Wrong name');
    await performTask(services, 'ban', [viewer.name]);
    expect(await calls(null, identity).exportBanned({})).toMatchObject({ account: { name: viewer.name } });
    await calls(null, identity).deleteBanned({});
    expect(await ownersOf(site.db, [identity])).toEqual([]);
  });

  test('a proof opens only with the site’s secret, and is no session', async () => {
    const identity = someoneAt(oidc);
    const sealed = await sealProof('secret', identity);
    const read = (secret: string) => readProofs(secret, providers, `sorcery.proof.oidc=${sealed}`);
    expect([await read('secret'), await read('another')]).toEqual([[identity], []]);
    expect(await resolveSession(site.db, 'secret', { cookie: `next-auth.session-token=${sealed}` })).toBeNull();
  });
});
