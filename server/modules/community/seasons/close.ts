import { and, eq, lt, not, sql } from 'drizzle-orm';
import { rankAt } from '@/engine/honours';
import { lockAccounts, notify } from '@/server/modules/account';
import { post } from '@/server/modules/collection';
import type { Database } from '@/server/platform/db';
import { seasonAt } from './score';
import { seasonScores } from './tables';

declare module '@/server/modules/account/inbox/kinds' {
  interface NoticeKinds {
    'season-closed': { season: string; rank: string; packs: number };
  }
}

/** A game that ended in a month's last moment may commit in the next. */
const SETTLED = sql`now() - interval '5 minutes'`;

/** Pays each player of a season that is over. Of two servers that do so at once, one finds the score closed. */
export async function closeSeasons(db: Database): Promise<void> {
  const open = not(seasonScores.closed);
  const due = await db
    .select()
    .from(seasonScores)
    .where(and(open, lt(seasonScores.season, seasonAt(SETTLED))));
  for (const { accountId, season } of due) {
    await db.transaction(async (tx) => {
      await lockAccounts(tx, [accountId]);
      const [score] = await tx
        .update(seasonScores)
        .set({ closed: true })
        .where(and(open, eq(seasonScores.accountId, accountId), eq(seasonScores.season, season)))
        .returning();
      if (!score) return;
      const { name, packs } = rankAt(score.points);
      if (packs > 0)
        await post(
          tx,
          { accountId, kind: 'grant', source: 'season', requestId: `season ${season}` },
          { boundPacks: packs },
        );
      await notify(tx, [accountId], { kind: 'season-closed', season, rank: name, packs });
    });
  }
}
