import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { sql } from 'drizzle-orm';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { performTask } from '../../operator/tasks';
import { describeOnBoth, TestSite } from '../../testing';
import { playOn, startGame } from '../../testing/games';
import { restoreBackup, writeBackup } from '.';

const folder = mkdtempSync(join(tmpdir(), 'sorcery-backup-'));
afterAll(() => rmSync(folder, { recursive: true }));

const contents = (file: string) => gunzipSync(readFileSync(file)).toString();

describeOnBoth('backups', (site) => {
  const path = (name: string) => join(folder, `${site.kind}-${name}`);

  test('a restored site is the same site, and a damaged, newer or second restore changes nothing', async () => {
    const game = await startGame(site, 'ranked');
    await playOn(game);
    await game.seats[0].api.collection.openPack({ requestId: crypto.randomUUID() });
    await playOn(await startGame(site), 5);
    expect((await writeBackup(site.db, path('first'))).skipped).toEqual([]);
    await expect(writeBackup(site.db, path('first'))).rejects.toThrow('exists already');

    const copy = new TestSite(site.kind);
    await copy.open();
    onTestFinished(() => copy.close());
    const whole = contents(path('first'));
    const restore = (bytes: Buffer) => {
      writeFileSync(path('changed'), bytes);
      return restoreBackup(copy.db, path('changed'));
    };
    const damaged = [
      Buffer.from(''),
      Buffer.from('hello'),
      gzipSync(whole).subarray(0, -200),
      gzipSync(whole.slice(0, whole.lastIndexOf('{"total"'))),
    ];
    for (const bytes of damaged) await expect(restore(bytes)).rejects.toThrow('not a whole Sorcery backup');
    await expect(restore(gzipSync(whole.replace(/"schema":\d+/, '"schema":999')))).rejects.toThrow('newer Sorcery');
    await expect(restoreBackup(copy.db, path('missing'))).rejects.toThrow('ENOENT');

    await restore(gzipSync(`${whole}\n \n`));
    await writeBackup(copy.db, path('second'));
    expect(contents(path('second'))).toBe(whole);
    await expect(restoreBackup(copy.db, path('first'))).rejects.toThrow('has data already');
    await playOn(await startGame(copy, 'ranked'));
    expect(await performTask(copy.services, 'audit', [])).toMatchObject({ ok: true });
  });

  test('what a host has added to the database is left out and named, by a backup and by a restore', async () => {
    const { name } = await site.player();
    await site.db.execute(sql`create table dues (payer uuid references accounts (id), paid boolean)`);
    await site.db.execute(sql`alter table accounts add column locker integer`);
    await site.db.execute(sql`insert into dues select id, true from accounts`);
    const { text } = await performTask(site.services, 'backup', [path('mixed')]);
    expect(text).toContain("Skipped what is not Sorcery's: accounts.locker, dues.");
    expect(contents(path('mixed'))).not.toMatch(/dues|locker/);

    // As the first releases wrote it.
    const withTheirs = contents(path('mixed'))
      .replace('"name_key"', '"locker":7,"name_key"')
      .replace(
        /\{"total":(\d+)/,
        (_, total) => `{"table":"dues","rows":[{"paid":true}]}\n{"total":${Number(total) + 1}`,
      );
    writeFileSync(path('older'), gzipSync(withTheirs));
    const copy = new TestSite(site.kind);
    await copy.open();
    onTestFinished(() => copy.close());
    expect((await restoreBackup(copy.db, path('older'))).skipped).toEqual(['accounts.locker', 'dues']);
    expect(await copy.visitor.player.profile({ name })).toMatchObject({ name });
  });

  test('the audit finds a changed log and a rating paid twice', async () => {
    const { gameId, seats } = await startGame(site, 'ranked');
    await seats[0].api.game.concede({ gameId });
    await site.db.execute(sql`update moves set author = 1 where game_id = ${gameId}`);
    await site.db.execute(sql`update ratings set rating = rating + 7 where account_id = ${seats[0].id}`);
    const { ok, text } = await performTask(site.services, 'audit', []);
    expect(ok).toBe(false);
    expect(text).toContain(`Game ${gameId} has another result.`);
    expect(text).toContain(`The rating of account ${seats[0].id} is not the sum`);
  });
});
