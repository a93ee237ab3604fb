import { fsyncSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { emptyDatabase } from '../../testing/databases';
import { createLog } from '../log';
import { execute } from '.';
import { openEmbedded } from './embedded';

vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>();
  return { ...fs, fsyncSync: vi.fn(fs.fsyncSync) };
});

const { env, drop } = await emptyDatabase('embedded');
const log = createLog('error');
const { db, files, close } = await openEmbedded(env.SORCERY_DATA_DIR, log);
afterAll(() => close().then(drop));

test('a commit is synced to the disk before it is answered, and a read syncs nothing', async () => {
  await db.execute(sql`create table synced (id int)`);
  vi.mocked(fsyncSync).mockClear();
  await db.execute(sql`select 1`);
  expect(fsyncSync).not.toHaveBeenCalled();
  await db.execute(sql`insert into synced values (1)`);
  expect(fsyncSync).toHaveBeenCalled();
});

test('with checkpoints, the log stops growing', async () => {
  for (let segment = 0; segment < 8; segment++) {
    await db.execute(sql`select pg_logical_emit_message(true, 'test', 'x'), pg_switch_wal()`);
    await files.checkpoint();
  }
  const segments = readdirSync(join(env.SORCERY_DATA_DIR, 'database/pg_wal')).filter((name) => name.length === 24);
  expect(segments.length).toBeLessThanOrEqual(4);
});

test('a copy made during writes, vacuums and checkpoints holds the database as of one moment', async () => {
  await db.execute(sql`create table purses as select id, 0 as gold from generate_series(0, 19999) id`);
  await db.execute(sql`create table gifts (id serial primary key)`);
  const copy = join(env.SORCERY_DATA_DIR, 'copy');
  let copied = false;
  const copying = files.copyTo(copy, new AbortController().signal).finally(() => (copied = true));
  for (let round = 0; !copied; round++) {
    await db.execute(sql`with gift as (insert into gifts default values returning id)
      update purses set gold = gold + 1 where id = (select id * 997 % 20000 from gift)`);
    if (round % 10 === 0) await db.execute(sql`vacuum purses`).then(files.checkpoint);
    for (let turn = 0; turn < 200; turn++) await breathe();
  }
  await copying;

  const opened = await openEmbedded(copy, log);
  onTestFinished(opened.close);
  const [totals] = await execute(
    opened.db,
    sql`select count(*)::int as purses, sum(gold)::int as gold, (select count(*)::int from gifts) as gifts from purses`,
  );
  expect(totals).toEqual({ purses: 20_000, gold: totals.gifts, gifts: totals.gifts });
  expect(totals.gifts).toBeGreaterThan(1);
});
