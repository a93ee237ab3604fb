import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readSettings, SETTING_NAMES } from './settings';

test('a public address with a sub-path is refused, and the forms that next-auth takes are not', () => {
  expect(() => readSettings({ NEXTAUTH_URL: 'https://club.example/cards' })).toThrow(/^NEXTAUTH_URL .* sub-path/);
  expect(() => readSettings({ NEXTAUTH_URL: 'cards' })).toThrow(/^NEXTAUTH_URL must be an address/);
  for (const NEXTAUTH_URL of ['https://cards.example', 'https://cards.example/', 'https://cards.example/api/auth']) {
    expect(readSettings({ NEXTAUTH_URL }).publicUrl).toBe(NEXTAUTH_URL);
  }
});

test('either database is backed up unless the host says not', () => {
  const hosts = [{}, { DATABASE_URL: 'postgres://localhost/sorcery' }, { SORCERY_BACKUPS: '0' }];
  expect(hosts.map((env) => readSettings(env).backups)).toEqual([7, 7, 0]);
});

test('a server for development keeps its data and backups apart from the real site’s', () => {
  const env = { XDG_DATA_HOME: '/home' };
  expect(readSettings(env).dataDir).toBe('/home/sorcery');
  expect(readSettings(env, { dev: true })).toMatchObject({
    dataDir: '/home/sorcery-dev',
    backupDir: '/home/sorcery-dev/backups',
  });
});

test('compose.yaml mounts the folder that it gives for backups', () => {
  const compose = readFileSync('compose.yaml', 'utf8');
  expect(compose).toContain(`- \${SORCERY_BACKUP_DIR:-backups}:${/ SORCERY_BACKUP_DIR: (.*)/.exec(compose)![1]}\n`);
});

test('compose.yaml passes on, and the manual explains, every setting', () => {
  const setByTheImage = ['PORT', 'HOST', 'SORCERY_DATA_DIR', 'XDG_DATA_HOME'];
  const [compose, manual] = ['compose.yaml', 'docs/hosting.md'].map((file) => readFileSync(file, 'utf8'));
  expect(SETTING_NAMES.filter((name) => !compose.includes(` ${name}: `))).toEqual(setByTheImage);
  expect(SETTING_NAMES.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});
