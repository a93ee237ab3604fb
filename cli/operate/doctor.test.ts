import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { freePort } from '@/scripts/postgres.mjs';
import { reachOwner } from '@/server/platform/data-folder';
import { emptyDatabase } from '@/server/testing/databases';
import { serve, sorcery } from '@/server/testing/process';

test('the doctor passes a sound site through its server, which answers on a channel that stays open', async () => {
  const { env, drop } = await emptyDatabase('embedded');
  onTestFinished(drop);
  const server = await serve(env);
  onTestFinished(async () => void (await server.stop()));

  const { status, stdout } = await sorcery(['doctor'], env);
  expect(status).toBe(0);
  for (const subject of ['Settings', 'Database', 'Backups', 'Address', 'WebSocket'])
    expect(stdout).toMatch(RegExp(`ok +${subject}`));
  expect(stdout).toMatch(/Disk .* MB is free/);

  // A Windows pipe cannot be closed in one direction.
  const channel = (await reachOwner(env.SORCERY_DATA_DIR))!;
  channel.write('["unban",["nobody"]]\n');
  expect(JSON.parse(String(await once(channel, 'data')))).toMatchObject({ ok: false });
  channel.destroy();
});

test('the doctor goes on past each fault, and says what to change', async () => {
  const closed = String(await freePort());
  const { status, stdout } = await sorcery(['doctor'], {
    DATABASE_URL: `postgres://me:hunter2@127.0.0.1:${closed}/site`,
    PORT: closed,
    NEXTAUTH_SECRET: 'short',
    SORCERY_RATE_LIMITS: 'off',
  });
  expect(status).toBe(1);
  expect(stdout).toMatch(/problem +Settings .*NEXTAUTH_SECRET/);
  expect(stdout).toMatch(/problem +Database +Cannot reach the database/);
  expect(stdout).toMatch(/warning +Settings +Rate limits are off/);
  expect(stdout).toMatch(/problem +Address +Cannot reach .* Start the server/);
  expect(stdout).not.toContain('hunter2');
});
