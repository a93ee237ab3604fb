import { drizzle } from 'drizzle-orm/node-postgres';
import pg from 'pg';
import { RateLimiterPostgres } from 'rate-limiter-flexible';
import type { Log } from '../log';
import { StartError } from '../start-error';
import type { Connection, Database } from './connection';
import { isUnavailable } from './errors';

const CHANNEL = 'sorcery';
const RELISTEN_MS = 500;
const POOL_SIZE = 10;
/** A machine that vanishes closes no connection. Without these, its locks or our wait for it would last for hours. */
const TIME_OUTS = { query_timeout: 20_000, lock_timeout: 15_000, idle_in_transaction_session_timeout: 15_000 };

function listenUntilStopped(config: pg.ClientConfig, onMessage: (message: string) => void, onGap: () => void) {
  let client: pg.Client;
  let retry: NodeJS.Timeout | undefined;
  let stopped = false;

  async function open(): Promise<void> {
    client = new pg.Client({ ...config, application_name: 'sorcery-listener' });
    client.on('notification', ({ payload }) => onMessage(payload ?? ''));
    // Every failure, of connecting too, is followed by 'end'.
    client.on('error', () => undefined);
    client.once('end', () => {
      if (!stopped) retry = setTimeout(() => void open().then(onGap, () => client.end()), RELISTEN_MS);
    });
    await client.connect();
    await client.query(`listen ${CHANNEL}`);
  }

  function stop(): Promise<void> {
    stopped = true;
    clearTimeout(retry);
    return client.end();
  }

  return { listening: open(), stop };
}

function openPool(config: pg.PoolConfig, log: Log): { pool: pg.Pool; db: Database } {
  const pool = new pg.Pool(config);
  pool.on('error', (err) => log.debug({ err }, 'An idle database connection broke'));
  // A client that is out of the pool has no listener, and its error would end the process. Its query fails as well.
  pool.on('connect', (client) => client.on('error', () => undefined));

  const db: Database = drizzle({ client: pool, casing: 'snake_case' });
  const sessions = new WeakMap<pg.PoolClient, Database>();
  // Drizzle's own never returns its client when BEGIN fails, so every outage would shrink the pool for good.
  db.transaction = async (work, options) => {
    const client = await pool.connect();
    let broken = false;
    try {
      const session = sessions.get(client) ?? drizzle({ client, casing: 'snake_case' });
      sessions.set(client, session);
      return await session.transaction(work, options);
    } catch (error) {
      broken = isUnavailable(error);
      throw error;
    } finally {
      client.release(broken);
    }
  };
  return { pool, db };
}

export async function connectToPostgres(connectionString: string, log: Log): Promise<Connection> {
  const config = {
    connectionString,
    application_name: 'sorcery',
    connectionTimeoutMillis: 5000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 5000,
  };
  const { pool, db } = openPool({ ...config, ...TIME_OUTS, max: POOL_SIZE, idleTimeoutMillis: 60_000 }, log);
  const patient = openPool({ ...config, max: 1, idleTimeoutMillis: 1000 }, log);

  try {
    await pool.query('select 1');
  } catch (error) {
    await pool.end();
    const cause = error instanceof AggregateError ? error.errors[0] : error;
    throw new StartError(
      `Cannot reach the database in DATABASE_URL: ${cause instanceof Error ? cause.message : cause}.`,
    );
  }

  let stopListening: (() => Promise<void>) | undefined;
  return {
    db,
    patientDb: patient.db,
    async notify(message) {
      await pool.query({ name: 'notify', text: 'select pg_notify($1, $2)', values: [CHANNEL, message] });
    },
    async listen(onMessage, onGap) {
      const { listening, stop } = listenUntilStopped(config, onMessage, onGap);
      stopListening = stop;
      await listening;
    },
    limiter: (allowance) =>
      new RateLimiterPostgres({
        ...allowance,
        storeClient: pool,
        storeType: 'pool',
        tableName: 'rate_limits',
        tableCreated: true,
        // Someone who is over the limit is refused from memory, and costs the database nothing more.
        inMemoryBlockOnConsumed: allowance.points + 1,
      }),
    async close() {
      await Promise.all([stopListening?.(), pool.end(), patient.pool.end()]);
    },
  };
}
