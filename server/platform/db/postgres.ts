import { drizzle } from 'drizzle-orm/node-postgres';
import pg from 'pg';
import { RateLimiterPostgres } from 'rate-limiter-flexible';
import type { Log } from '../log';
import type { Connection, Database } from './connection';
import { isUnavailable } from './errors';
import { cannotReach, setUpSession, withFullVerification } from './postgres-session';

const CHANNEL = 'sorcery';
const RELISTEN_MS = 500;
const POOL_SIZE = 10;
/**
 * A machine that vanishes closes no connection. Without time-outs, its locks or our wait for it would last for hours.
 */
const QUERY_MS = 20_000;
const TIME_OUTS = {
  statement_timeout: `${QUERY_MS}ms`,
  lock_timeout: '15s',
  idle_in_transaction_session_timeout: '15s',
};
const NO_TIME_OUTS = {
  lock_timeout: '0',
  idle_in_transaction_session_timeout: '0',
  statement_timeout: '0',
};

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
    await setUpSession(client);
    await client.query(`listen ${CHANNEL}`);
  }

  function stop(): Promise<void> {
    stopped = true;
    clearTimeout(retry);
    return client.end();
  }

  return { listening: open(), stop };
}

function openPool(config: pg.PoolConfig, timeOuts: Record<string, string>, log: Log): { pool: pg.Pool; db: Database } {
  const pool = new pg.Pool({ ...config, onConnect: (client) => setUpSession(client, timeOuts) });
  pool.on('error', (err) => log.debug({ err }, 'An idle database connection broke'));

  const db: Database = drizzle({ client: pool, casing: 'snake_case' });
  const sessions = new WeakMap<pg.PoolClient, Database>();
  // Drizzle's `transaction` never releases its client when BEGIN fails, so every outage would shrink the pool for good.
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

export async function connectToPostgres(url: string, log: Log): Promise<Connection> {
  const config = {
    connectionString: withFullVerification(url),
    application_name: 'sorcery',
    connectionTimeoutMillis: 5000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 5000,
  };
  const { pool, db } = openPool(
    { ...config, query_timeout: QUERY_MS, max: POOL_SIZE, idleTimeoutMillis: 60_000 },
    TIME_OUTS,
    log,
  );
  const patient = openPool({ ...config, max: 1, idleTimeoutMillis: 1000 }, NO_TIME_OUTS, log);

  try {
    await pool.query('select 1');
  } catch (error) {
    await pool.end();
    throw cannotReach(error);
  }

  let stopListening: (() => Promise<void>) | undefined;
  return {
    db,
    dbWithoutTimeouts: patient.db,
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
