import { pgTable, primaryKey, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import type { Feat } from '@/engine/solo';
import { accounts } from '@/server/modules/account/accounts/tables';

/** An account's progress. The primary key is what makes each prize be paid once. */
export const feats = pgTable(
  'campaign_feats',
  {
    accountId: uuid()
      .notNull()
      .references(() => accounts.id),
    encounter: text().notNull(),
    feat: text().$type<Feat>().notNull(),
    /** Null if it was done as a visitor. */
    gameId: text(),
    doneAt: timestamp({ withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [primaryKey({ columns: [table.accountId, table.encounter, table.feat] })],
);
