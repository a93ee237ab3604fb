import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { shelfPlace } from '../platform/backup';
import { examine } from '../platform/doctor';
import { describeOnBoth } from '../testing';
import { playOn, startGame } from '../testing/games';
import { HeavyTasks, upkeepOf } from '.';

const DAY = 86_400_000;

describeOnBoth('upkeep', (site) => {
  const backupDir = () => site.services.settings.backupDir;
  const shelved = () => (existsSync(backupDir()) ? readdirSync(backupDir()).sort() : []);
  const diagnosis = async () =>
    (await examine(site.services.settings, site.connection)).find(({ subject }) => subject === 'Backups')!;
  const age = (interval: string) =>
    site.db.execute(
      sql`update backup_schedule set made_at = made_at - ${interval}::interval, tried_at = tried_at - ${interval}::interval`,
    );

  function backUp({ log, settings: given, connection } = site.services) {
    const settings = { ...given, backups: 2 };
    const jobs = upkeepOf(settings, connection, new HeavyTasks(settings, connection, log), log);
    return jobs.find(({ name }) => name === 'backups')!.run();
  }

  test('makes no backup until someone has signed up, and then one a day, by one server, while play goes on', async () => {
    await backUp();
    expect(shelved()).toEqual([]);
    const game = await startGame(site);
    expect(await diagnosis()).toMatchObject({ verdict: 'warning', text: expect.stringContaining('none yet') });
    const servers = site.kind === 'postgres' ? [site.services, await site.anotherServer()] : [site.services];
    await Promise.all([...servers.map(backUp), playOn(game, 10)]);
    await age('23 hours');
    await backUp();

    expect(shelved()).toHaveLength(1);
    expect(gunzipSync(readFileSync(join(backupDir(), shelved()[0]))).toString()).toContain(game.gameId);
    expect(existsSync(join(site.services.settings.dataDir, 'database.copy'))).toBe(false);
    expect(await diagnosis()).toMatchObject({ verdict: 'ok' });
  });

  test('keeps the newest of its own, and touches no other site’s backup and no other file', async () => {
    const [first] = shelved();
    const own = /Z-(\w+)/.exec(first)![1];
    rmSync(join(backupDir(), first));
    expect((await diagnosis()).text).toContain('is not on this machine');
    const old = (days: number, series = own) => basename(shelfPlace('', series, Date.now() - days * DAY));
    const others = [
      'mine.backup',
      'sorcery-2020-01-01T000000Z.backup',
      old(9, 'before-upgrade-from-1'),
      old(8, '0a1b2c3d'),
      old(0.1, '0a1b2c3d'),
    ];
    const kept = [...others, old(1.1), old(-900)];
    for (const name of [...kept, old(2), `${old(3)}.partial`]) writeFileSync(join(backupDir(), name), '');
    await age('5 days');
    expect((await diagnosis()).text).toContain('is 5 days old');
    await backUp();
    expect(shelved()).toEqual(expect.arrayContaining(kept));
    expect(shelved()).toHaveLength(kept.length + 1);
  });

  test('stopping abandons a backup, and leaves nothing behind', async () => {
    const { settings, log } = site.services;
    const before = readdirSync(settings.dataDir);
    const heavyTasks = new HeavyTasks(settings, site.connection, log);
    const answers = [
      heavyTasks.perform('backup', [join(settings.dataDir, 'site.backup')]),
      heavyTasks.perform('audit', []),
    ];
    await new Promise((resolve) => setTimeout(resolve, 50));
    await heavyTasks.stop();
    for (const answer of answers) expect(await answer).toEqual({ ok: false, text: expect.stringContaining('stopped') });
    expect(readdirSync(settings.dataDir)).toEqual(before);
  });
});
