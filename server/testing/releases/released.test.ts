// If an old fixture fails, what players stored no longer opens. Fix the migration; never write the fixture again.
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { signIn } from '../../features/accounts';
import { performTask } from '../../operator/tasks';
import { createCaller } from '../../routers';
import { hasPostgres, PASSWORD, TestSite } from '..';
import { restoreBackup } from '../../platform/backup';

const fixture = (schema: number) => join(import.meta.dirname, 'fixtures', `schema-${schema}.backup`);
const SCHEMAS = [1];

describe.each(['embedded', 'postgres'] as const)('a site stored with an earlier release (%s)', (kind) => {
  test.runIf(kind === 'embedded' || hasPostgres).each(SCHEMAS)('opens whole from schema %i', async (schema) => {
    const site = new TestSite(kind);
    await site.open((db) => restoreBackup(db, fixture(schema)));
    onTestFinished(() => site.close());
    expect(await performTask(site.services, 'audit', [])).toMatchObject({ ok: true });

    const viewer = await signIn(site.services, '127.0.0.1', 'Keeper', PASSWORD);
    const api = createCaller({ services: site.services, viewer, address: '127.0.0.1' });
    expect((await api.history.list()).games).toMatchObject([{ mode: 'ranked' }]);
    const gameId = (await api.queue.status()).gameId!;
    expect(await api.game.get({ gameId })).toMatchObject({ seq: 5, result: null });
    await api.game.concede({ gameId });
    expect(await performTask(site.services, 'audit', [])).toMatchObject({ ok: true });
  });
});
