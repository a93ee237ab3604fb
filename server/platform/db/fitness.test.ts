import { sql } from 'drizzle-orm';
import { describe, expect, onTestFinished, test } from 'vitest';
import { hasPostgres } from '../../testing';
import { freshName } from '../../testing/client';
import { runSql } from '../../testing/databases';
import { createLog } from '../log';
import { execute } from '.';
import { checkDatabase } from './fitness';
import { migrate } from './migrate';
import { connectToPostgres } from './postgres';
import { cannotReach, withFullVerification } from './postgres-session';

const server = process.env.TEST_DATABASE_URL!;

async function database(options: string, defaults: string[] = []) {
  const name = freshName('sorcery_');
  await runSql(server, `create database ${name} template template0 ${options}`);
  for (const setting of defaults) await runSql(server, `alter database ${name} set ${setting}`);
  const connection = await connectToPostgres(
    Object.assign(new URL(server), { pathname: name }).href,
    createLog('silent'),
  );
  onTestFinished(async () => {
    await connection.close();
    await runSql(server, `drop database ${name} with (force)`);
  });
  return connection;
}

const finding = (verdict: string, text: RegExp) => ({
  subject: 'Database',
  verdict,
  text: expect.stringMatching(text),
});

describe.runIf(hasPostgres)("other people's Postgres", () => {
  test("a database's defaults do not reach our sessions", async () => {
    const { db, dbWithoutTimeouts } = await database('', [
      "datestyle = 'German'",
      "timezone = 'Asia/Kathmandu'",
      "default_transaction_isolation = 'serializable'",
      'extra_float_digits = -5',
      'synchronous_commit = off',
      "lock_timeout = '1ms'",
    ]);
    const probe = sql`select timestamptz '2030-01-02 03:04:05Z'::text as time, 1 / 3::float8 as third,
      current_setting('transaction_isolation') as isolation, current_setting('synchronous_commit') as commit,
      current_setting('lock_timeout') as patience`;
    const ours = { time: '2030-01-02 03:04:05+00', third: 1 / 3, isolation: 'read committed', commit: 'on' };
    expect(await execute(db, probe)).toEqual([{ ...ours, patience: '15s' }]);
    expect(await execute(dbWithoutTimeouts, probe)).toEqual([{ ...ours, patience: '0' }]);
  });

  test.each(['SQL_ASCII', 'LATIN1'])(
    '%s is refused for a new site, and a site there is told how to move',
    async (encoding) => {
      const connection = await database(`encoding '${encoding}' locale 'C'`);
      expect(await checkDatabase(connection)).toContainEqual(
        finding('problem', RegExp(`${encoding}.*CREATE DATABASE`)),
      );
      await connection.db.transaction((tx) => migrate(tx));
      const findings = await checkDatabase(connection);
      expect(findings).toContainEqual(finding('warning', /sorcery backup.*sorcery restore/));
      expect(findings.filter(({ verdict }) => verdict === 'problem')).toEqual([]);
    },
  );

  test('a role that may not create tables is given the statement that lets it', async () => {
    const connection = await database('', ['role = pg_monitor']);
    expect(await checkDatabase(connection)).toContainEqual(
      finding('problem', /CREATE ON SCHEMA public TO pg_monitor$/),
    );
  });

  test('a read-only database is refused', async () => {
    const connection = await database('', ['default_transaction_read_only = on']);
    expect(await checkDatabase(connection)).toContainEqual(finding('problem', /read-only/));
  });
});

test('sslmode=require checks the certificate, and a failure gives the choices', () => {
  const url = 'postgres://db.example/site?sslmode=';
  expect(withFullVerification(`${url}require&port=1`)).toBe(`${url}verify-full&port=1`);
  for (const mode of ['no-verify', 'disable', 'require&uselibpqcompat=true']) {
    expect(withFullVerification(url + mode)).toBe(url + mode);
  }
  const error = Object.assign(new Error('self-signed certificate'), { code: 'DEPTH_ZERO_SELF_SIGNED_CERT' });
  expect(cannotReach(error).message).toMatch(/self-signed.*sslrootcert=FILE.*sslmode=no-verify/);
});
