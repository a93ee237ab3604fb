import { sql } from 'drizzle-orm';
import { boolean, check, pgTable, text, timestamp } from 'drizzle-orm/pg-core';

/** How this database's servers share the daily backup. No backup copies it, so a restored site begins a new series. */
export const backupSchedule = pgTable(
  'backup_schedule',
  {
    singleton: boolean().primaryKey().default(true),
    /** It is in the name of each of this database's daily backups, and tells them from all others. */
    series: text()
      .notNull()
      .default(sql`left(gen_random_uuid()::text, 8)`),
    triedAt: timestamp({ withTimezone: true }).notNull().defaultNow(),
    /** These two are null until a backup has been made. */
    madeAt: timestamp({ withTimezone: true }),
    file: text(),
  },
  (table) => [check('backup_schedule_one_row', sql`${table.singleton}`)],
);
