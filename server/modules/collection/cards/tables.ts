import { sql } from 'drizzle-orm';
import {
  boolean,
  check,
  index,
  integer,
  jsonb,
  pgEnum,
  pgTable,
  primaryKey,
  smallint,
  text,
  timestamp,
  unique,
  uuid,
} from 'drizzle-orm/pg-core';
import { accounts } from '@/server/modules/account/accounts/tables';

export const finish = pgEnum('finish', ['normal', 'foil', 'full-art', 'secret']);
export const entryKind = pgEnum('ledger_kind', [
  'welcome',
  'grant',
  'reward',
  'purchase',
  'opening',
  'craft',
  'dissolve',
  'trade',
]);

/** Bound dust and packs give copies that can't be traded. */
const amounts = () => ({
  gold: integer().notNull().default(0),
  dust: integer().notNull().default(0),
  boundDust: integer().notNull().default(0),
  packs: integer().notNull().default(0),
  boundPacks: integer().notNull().default(0),
});

/** The amounts are the sums of the account's ledger entries. */
export const purses = pgTable(
  'purses',
  {
    accountId: uuid()
      .primaryKey()
      .references(() => accounts.id),
    ...amounts(),
    packsWithoutLegendary: integer().notNull().default(0),
    /** The newest version of the rules whose starter deck the account has been given. */
    starterVersion: integer().notNull().default(1),
  },
  ({ gold, dust, boundDust, packs, boundPacks }) => [
    check('purses_not_negative', sql`least(${gold}, ${dust}, ${boundDust}, ${packs}, ${boundPacks}) >= 0`),
  ],
);

/** How many copies of a card have ever been made in a finish, which is the last serial number given. */
export const printRuns = pgTable(
  'print_runs',
  { card: text().notNull(), finish: finish().notNull(), printed: integer().notNull() },
  (table) => [primaryKey({ columns: [table.card, table.finish] })],
);

/** Only a copy's ownership ever changes. A dissolved one has none, and keeps its row and its serial number. */
export const copies = pgTable(
  'copies',
  {
    id: uuid().primaryKey(),
    ownerId: uuid().references(() => accounts.id),
    /** How many times the copy has gained an owner. A trade offer compares this to tell whether the copy has moved. */
    arrivals: integer().notNull().default(0),
    card: text().notNull(),
    finish: finish().notNull(),
    serial: integer().notNull(),
    /** Not an enum: a restore migrates and loads in one transaction, in which Postgres refuses a value just added. */
    origin: text().$type<'starter' | 'pack' | 'craft' | 'prize'>().notNull(),
    bound: boolean().notNull(),
    /** The version of the rules under which it was made. */
    rulesVersion: integer().notNull().default(1),
    openerId: uuid()
      .notNull()
      .references(() => accounts.id),
    openedAt: timestamp({ withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [
    index('copies_by_owner').on(table.ownerId, table.card),
    unique('copies_serial').on(table.card, table.finish, table.serial),
    check(
      'copies_bound_stay',
      sql`not ${table.bound} or ${table.ownerId} is null or ${table.ownerId} = ${table.openerId}`,
    ),
    check(
      'copies_starters_stay',
      sql`${table.origin} <> 'starter' or (${table.bound} and ${table.ownerId} is not null)`,
    ),
  ],
);

/** One row for each change to what an account holds. Rows are never changed or removed. */
export const ledger = pgTable(
  'ledger',
  {
    id: uuid().primaryKey().defaultRandom(),
    accountId: uuid()
      .notNull()
      .references(() => accounts.id),
    kind: entryKind().notNull(),
    /** Who paid a grant. */
    source: text().$type<'campaign' | 'event' | 'host' | 'run' | 'season' | 'starter'>(),
    /** A client's request id, or for the server's own entries the game or trade that caused them. */
    requestId: text().notNull(),
    /** What was asked and answered, so that a repeat gets the same answer and a reused id is caught. */
    request: jsonb(),
    answer: jsonb(),
    ...amounts(),
    createdAt: timestamp({ withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [
    unique('ledger_request').on(table.accountId, table.requestId),
    check('ledger_grants_have_sources', sql`(${table.kind} = 'grant') = (${table.source} is not null)`),
  ],
);

/** The copies that came (1) or went (-1) in a ledger entry. */
export const ledgerCopies = pgTable(
  'ledger_copies',
  {
    entryId: uuid()
      .notNull()
      .references(() => ledger.id),
    copyId: uuid()
      .notNull()
      .references(() => copies.id),
    change: smallint().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.entryId, table.copyId] }),
    check('ledger_copies_one', sql`abs(${table.change}) = 1`),
  ],
);
