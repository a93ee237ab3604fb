import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { keptSecret, lockFolder } from './data-folder';

function newFolder(name = 'data') {
  const parent = mkdtempSync(join(tmpdir(), 'sorcery-folder-'));
  onTestFinished(() => rmSync(parent, { recursive: true }));
  return join(parent, name);
}

test.each(['data', 'too-long-for-a-socket'.repeat(6)])(
  'of several who lock the folder %s at once, one does',
  async (name) => {
    const folder = newFolder(name);
    const attempts = await Promise.allSettled(Array.from({ length: 5 }, () => lockFolder(folder)));
    const locks = attempts.flatMap((attempt) => (attempt.status === 'fulfilled' ? attempt.value : []));
    for (const lock of locks) lock.close();
    expect(locks).toHaveLength(1);
  },
);

test('the secret is made once and kept', async () => {
  const folder = newFolder();
  const secret = await keptSecret(folder);
  expect(secret).toHaveLength(43);
  expect(await keptSecret(folder)).toBe(secret);
});

test('a long path is locked against a process with another temporary folder', async () => {
  const folder = newFolder('too-long-for-a-socket'.repeat(6));
  const lock = await lockFolder(folder);
  onTestFinished(() => void lock.close());
  vi.stubEnv('TMPDIR', folder);
  onTestFinished(() => void vi.unstubAllEnvs());
  await expect(lockFolder(folder)).rejects.toThrow('in use by another Sorcery');
  expect(existsSync(join(folder, 'control.sock'))).toBe(process.platform !== 'win32');
});

test('where the secret cannot be kept, the refusal names the setting that needs no folder', async () => {
  const file = newFolder();
  writeFileSync(file, '');
  await expect(keptSecret(join(file, 'data'))).rejects.toThrow('Set NEXTAUTH_SECRET');
});
