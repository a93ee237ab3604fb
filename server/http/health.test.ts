import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { beat } from '../platform/site-clock';
import { describeOnPostgres } from '../testing';
import { healthCheck } from './health';

describeOnPostgres('health', (site) => {
  test('fails when the database answers, but nothing has been written lately', async () => {
    await site.db.execute(sql`update heartbeat set beat_at = now() - interval '1 minute'`);
    await expect(healthCheck(site.db)()).rejects.toThrow('cannot write');
    await beat(site.db);
    await expect(healthCheck(site.db)()).resolves.toBeUndefined();
  });

  test("fails without waiting for a silent database's time-out", async () => {
    const check = healthCheck(site.db);
    await site.db.transaction(async (tx) => {
      await tx.execute(sql`lock table heartbeat`);
      await expect(check()).rejects.toMatchObject({ code: 'SERVICE_UNAVAILABLE' });
    });
  });
});
