import { drizzle } from 'drizzle-orm/node-postgres';
import pg from 'pg';
import { RateLimiterPostgres } from 'rate-limiter-flexible';
import type { Log } from '../log';
import { StartError } from '../start-error';
import type { Connection } from './connection';

const CHANNEL = 'sorcery';
const RELISTEN_MS = 500;
const POOL_SIZE = 10;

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

export async function connectToPostgres(connectionString: string, log: Log): Promise<Connection> {
  const config = { connectionString, connectionTimeoutMillis: 5000, keepAlive: true, application_name: 'sorcery' };
  const pool = new pg.Pool({ ...config, max: POOL_SIZE, idleTimeoutMillis: 60_000 });
  pool.on('error', (err) => log.debug({ err }, 'An idle database connection broke'));
  // A client that is out of the pool has no listener, and its error would end the process. Its query fails as well.
  pool.on('connect', (client) => client.on('error', () => undefined));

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
    db: drizzle({ client: pool, casing: 'snake_case' }),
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
      await stopListening?.();
      await pool.end();
    },
  };
}
