import { sql } from 'drizzle-orm';
import { check, pgTable, smallint, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '@/server/modules/account/accounts/tables';

/** Who wants to be told of a waiting player. The row outlasts a change of mind, so that it still knows the last call. */
export const callWishes = pgTable(
  'call_wishes',
  {
    accountId: uuid()
      .primaryKey()
      .references(() => accounts.id),
    from: text().$type<'nobody' | 'friends' | 'anyone'>().notNull(),
    /** The hours are from `opens` until `closes`, which may be past midnight. If they are equal, it is all day. */
    opens: smallint().notNull(),
    closes: smallint().notNull(),
    timeZone: text().notNull(),
    calledAt: timestamp({ withTimezone: true }),
  },
  (table) => [check('call_wishes_hours', sql`${table.opens} between 0 and 23 and ${table.closes} between 0 and 23`)],
);

/** What the webhook was last told of each subject. Writing the row is how one server takes the job. */
export const webhookPosts = pgTable('webhook_posts', {
  subject: text().primaryKey(),
  postedAt: timestamp({ withTimezone: true }).notNull().defaultNow(),
});
