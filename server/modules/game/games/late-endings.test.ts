import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { auditRecords } from '@/server/modules/collection';
import { execute } from '@/server/platform/db';
import { describeOnPostgres, PASSWORD } from '@/server/testing';
import { winRanked } from '@/server/testing/games';
import { applyLateEndings } from '.';

describeOnPostgres('what follows a game a moment later', (site) => {
  test('is applied once, though a try fails and then several servers try together', async () => {
    const [winner, loser] = [await site.player(), await site.player()];
    const first = await winRanked(site, winner, loser);
    await winRanked(site, winner, loser);
    expect(await auditRecords(site.db)).toEqual([]);

    await site.db.execute(sql`alter table achievements add constraint none_today check (false) not valid`);
    await expect(site.settle()).rejects.toThrow();
    await site.db.execute(sql`alter table achievements drop constraint none_today`);
    expect((await site.visitor.statistics.cards()).games).toBe(0);

    const servers = [site.services, await site.anotherServer(), await site.anotherServer()];
    await Promise.all([...servers, ...servers].map(applyLateEndings));
    expect((await site.visitor.statistics.cards()).games).toBe(2);
    expect((await winner.api.statistics.record()).overall).toMatchObject({ wins: 2, losses: 0 });
    expect(await winner.api.inbox.list()).toMatchObject([{ achievements: ['first-win', 'ranked-win'], gameId: first }]);
    expect(await auditRecords(site.db)).toEqual([]);

    await site.db.execute(sql`update player_tallies set wins = wins + 1 where account_id = ${loser.id}`);
    expect(await auditRecords(site.db)).toEqual([expect.stringContaining(loser.name)]);
  });

  test('leaves nothing to an account that was deleted meanwhile', async () => {
    const [winner, loser] = [await site.player(), await site.player()];
    await winRanked(site, winner, loser);
    await winner.api.account.delete({ password: PASSWORD });
    await site.settle();
    for (const table of ['player_tallies', 'achievements', 'notices'])
      expect(await execute(site.db, sql`select from ${sql.identifier(table)} where account_id = ${winner.id}`)).toEqual(
        [],
      );
    expect((await loser.api.statistics.record()).overall.losses).toBe(1);
  });
});
