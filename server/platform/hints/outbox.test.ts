import { expect, test } from 'vitest';
import { describeOnBoth } from '../../testing';
import type { Queries } from '../db';
import { afterCommit } from '.';

describeOnBoth('what must follow a commit', (site) => {
  test('runs in order once the outermost transaction commits, and never for one that fails', async () => {
    const done: string[] = [];
    const later = (db: Queries, name: string) => afterCommit(db, () => done.push(name));
    const failing = (db: Queries) =>
      expect(
        db.transaction(async (tx) => {
          later(tx, 'failed');
          await tx.transaction(async (inner) => later(inner, 'inside the failed'));
          throw new Error('No.');
        }),
      ).rejects.toThrow('No.');

    await failing(site.db);
    await site.db.transaction(async (tx) => {
      later(tx, 'outer');
      await tx.transaction(async (inner) => later(inner, 'inner'));
      await failing(tx);
      expect(done).toEqual([]);
    });
    later(site.db, 'at once');
    expect(done).toEqual(['outer', 'inner', 'at once']);
  });
});
