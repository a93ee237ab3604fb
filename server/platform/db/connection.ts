import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';
import type { RateLimiterAbstract } from 'rate-limiter-flexible';

export type Database = PgDatabase<PgQueryResultHKT>;
export type Transaction = Parameters<Parameters<Database['transaction']>[0]>[0];
/** The embedded database has one session: inside a transaction, a query on the `Database` would wait for ever. */
export type Queries = Database | Transaction;

export interface Allowance {
  keyPrefix: string;
  points: number;
  duration: number;
}

/** What a Postgres server does by itself, and the embedded database leaves to us. */
export interface DatabaseFiles {
  /** Lets the write-ahead log be used again. */
  checkpoint(): Promise<void>;
  /** Lets the room of dead rows be used again, and keeps the planner informed. */
  vacuum(): Promise<void>;
  /** Makes a data folder that holds the database as of one moment, while queries go on. */
  copyTo(dataDir: string, signal: AbortSignal): Promise<void>;
}

/** All that differs between a Postgres server and the embedded database. */
export interface Connection {
  db: Database;
  /** The same database without time-outs, for migrations, backups and audits. */
  dbWithoutTimeouts: Database;
  /** Sends a message to every server on this database. It may be lost. */
  notify(message: string): Promise<void>;
  /** `onGap` is called when listening resumes after a break, in which messages may have been missed. */
  listen(onMessage: (message: string) => void, onGap: () => void): Promise<void>;
  /** A counter that every server on this database shares. */
  limiter(allowance: Allowance): RateLimiterAbstract;
  /** Only the embedded database has this. */
  files?: DatabaseFiles;
  close(): Promise<void>;
}
