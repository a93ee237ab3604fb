// If an old fixture fails, what players stored no longer opens. Fix the migration; never write the fixture again.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { signIn } from '../features/accounts';
import { latestSchema } from '../platform/db/migrate';
import { performTask } from '../operator/tasks';
import { createCaller } from '../routers';
import { hasPostgres, PASSWORD, TestSite } from '../testing';
import { restoreBackup } from '.';
import { copiedTables } from './catalogue';
import { writeSampleSite } from './testing/sample-site';

const fixture = (schema: number) => join(import.meta.dirname, 'fixtures', `schema-${schema}.backup`);
const SCHEMAS = Array.from({ length: latestSchema() }, (_, index) => index + 1);
const newest = fixture(latestSchema());

beforeAll(async () => {
  if (!existsSync(newest) && !process.env.CI) await writeSampleSite(newest);
});

describe.each(['embedded', 'postgres'] as const)('a site stored with an earlier release (%s)', (kind) => {
  test.runIf(kind === 'embedded' || hasPostgres).each(SCHEMAS)('opens whole from schema %i', async (schema) => {
    const site = new TestSite(kind);
    await site.open((db) => restoreBackup(db, fixture(schema)));
    onTestFinished(() => site.close());
    expect(await performTask(site.runtime, 'audit', [])).toMatchObject({ ok: true });

    const viewer = await signIn(site.runtime, '127.0.0.1', 'Keeper', PASSWORD);
    const api = createCaller({ runtime: site.runtime, viewer, address: '127.0.0.1' });
    expect((await api.history.list()).games).toMatchObject([{ mode: 'ranked' }]);
    const gameId = (await api.queue.status()).gameId!;
    expect(await api.game.get({ gameId })).toMatchObject({ seq: 5, result: null });
    await api.game.concede({ gameId });
    expect(await performTask(site.runtime, 'audit', [])).toMatchObject({ ok: true });

    const stored = gunzipSync(readFileSync(newest)).toString();
    const tables = await site.db.transaction(copiedTables);
    const empty = tables.filter(({ name }) => !stored.includes(`{"table":"${name}"`));
    expect(empty, 'the newest fixture needs a row in every table').toEqual([]);
  });
});
