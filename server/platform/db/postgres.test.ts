import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { describeOnPostgres } from '../../testing';
import { execute, isUnavailable } from '.';

describeOnPostgres('the pool', (site) => {
  test('gets its connection back when BEGIN fails', async () => {
    for (let failures = 0; failures < 12; failures++) {
      const begin = site.db.transaction(() => Promise.resolve(), { isolationLevel: 'nonsense' });
      await expect(begin).rejects.toThrow('Failed query: begin');
    }
    expect(await execute(site.db, sql`select 1 as one`)).toEqual([{ one: 1 }]);
  });

  test('calls a connection lost in a transaction an outage, and carries on', async () => {
    const lost = site.db.transaction((tx) => tx.execute(sql`select pg_terminate_backend(pg_backend_pid())`));
    await expect(lost).rejects.toSatisfy(isUnavailable);
    expect(await site.db.transaction((tx) => execute(tx, sql`select 1 as one`))).toEqual([{ one: 1 }]);
  });
});
