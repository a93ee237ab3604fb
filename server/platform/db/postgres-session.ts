import type pg from 'pg';
import { codeOf, StartError } from '../start-error';

/** What our queries rely on, whatever the defaults of the server, the database or the role. */
const RELIED_ON = {
  datestyle: 'ISO, MDY',
  intervalstyle: 'postgres',
  timezone: 'UTC',
  extra_float_digits: '1',
  bytea_output: 'hex',
  standard_conforming_strings: 'on',
  default_transaction_isolation: 'read committed',
  idle_session_timeout: '0',
  transaction_timeout: '0',
};

/** Applies our settings with a query, because PgBouncer refuses them as start-up parameters. */
export async function setUpSession(client: pg.ClientBase, timeOuts: Record<string, string> = {}): Promise<void> {
  // A client that is out of the pool has no listener, and its error would end the process. Its query fails as well.
  client.on('error', () => undefined);
  // Skip settings that this Postgres lacks. Turn `synchronous_commit` on only if it is off: its other values all sync.
  await client.query(
    `select set_config(key, value, false) from json_each_text($1) where current_setting(key, true) is not null
    union all select set_config('synchronous_commit', 'on', false) where current_setting('synchronous_commit') = 'off'`,
    [JSON.stringify({ ...RELIED_ON, ...timeOuts })],
  );
}

/** Unlike libpq, `pg` checks the certificate in each of these modes. Saying so keeps that, and spares its long warning. */
export function withFullVerification(url: string): string {
  if (url.includes('uselibpqcompat=true')) return url;
  return url.replace(/(?<=[?&]sslmode=)(prefer|require|verify-ca)(?=&|$)/, 'verify-full');
}

function cureFor(code: string, message: string): string {
  if (/CERT|SIGNATURE/.test(code)) {
    return (
      " Sorcery checks the server's certificate, even with sslmode=require. Add sslrootcert=FILE to the address, with " +
      "your provider's CA certificate, and use the host name that was certified; or use sslmode=no-verify, which " +
      'encrypts but cannot tell an impostor.'
    );
  }
  if (/does not support SSL/.test(message)) return ' If the network is private, use sslmode=disable.';
  if (/no encryption|SSL.* required/i.test(message)) return ' The server may want TLS: add sslmode=verify-full.';
  return '';
}

export function cannotReach(error: unknown): StartError {
  const cause: unknown = error instanceof AggregateError ? error.errors[0] : error;
  const message = cause instanceof Error ? cause.message : String(cause);
  return new StartError(
    `Cannot reach the database in DATABASE_URL: ${message}.${cureFor(codeOf(cause) ?? '', message)}`,
  );
}
