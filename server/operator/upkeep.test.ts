import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { shelfPlace } from '../platform/backup';
import { describeSite } from '../testing';
import { playOn, startGame } from '../testing/games';
import { Aside, upkeepOf } from '.';

const DAY = 86_400_000;

describeSite('upkeep', (site) => {
  test('makes a backup a day while play goes on, keeps the newest, and touches no other file', async () => {
    const { log } = site.services;
    const settings = { ...site.services.settings, backups: 2 };
    const old = (days: number) => basename(shelfPlace('', Date.now() - days * DAY));
    const [yesterday, future] = [old(1.1), old(-900)];
    mkdirSync(settings.backupDir);
    for (const name of [yesterday, future, old(2), `${old(3)}.partial`, 'mine.backup']) {
      writeFileSync(join(settings.backupDir, name), '');
    }
    const backUp = () => {
      const sweeps = upkeepOf(settings, site.connection, new Aside(settings, site.connection, log), log);
      return sweeps.find(({ name }) => name === 'backups')!.run();
    };
    const game = await startGame(site);
    await Promise.all([backUp(), playOn(game, 10)]);
    await backUp();

    const names = readdirSync(settings.backupDir).sort();
    expect(names).toEqual(['mine.backup', yesterday, expect.stringMatching(/Z\.backup$/), future]);
    expect(gunzipSync(readFileSync(join(settings.backupDir, names[2]))).toString()).toContain(game.gameId);
    expect(existsSync(join(settings.dataDir, 'database.copy'))).toBe(false);
  });

  test('stopping abandons a backup, and leaves nothing behind', async () => {
    const { settings, log } = site.services;
    const before = readdirSync(settings.dataDir);
    const aside = new Aside(settings, site.connection, log);
    const answers = [aside.perform('backup', [join(settings.dataDir, 'site.backup')]), aside.perform('audit', [])];
    await new Promise((resolve) => setTimeout(resolve, 50));
    await aside.stop();
    for (const answer of answers) expect(await answer).toEqual({ ok: false, text: expect.stringContaining('stopped') });
    expect(readdirSync(settings.dataDir)).toEqual(before);
  });
});
