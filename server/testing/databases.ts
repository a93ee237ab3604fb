// Throwaway databases. Creating or migrating one takes seconds, so each is a copy of a template that is made once.
import { createHash, randomUUID } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import pg from 'pg';
import { connect } from '../platform/db/connect';
import { latestSchema, migrate } from '../platform/db/migrate';
import { createLog } from '../platform/log';
import { PACKAGE_ROOT } from '../platform/package-root';

export type DatabaseKind = 'embedded' | 'postgres';

export async function runSql(url: string, text: string, values?: unknown[]) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

const freshName = () => `sorcery_${randomUUID().replaceAll('-', '')}`;
const urlOf = (serverUrl: string, name: string) => Object.assign(new URL(serverUrl), { pathname: name }).href;

/** Named for its migrations, so that a change to one makes a new template. */
function templateName(schema: number) {
  const migrations = readMigrationFiles({ migrationsFolder: join(PACKAGE_ROOT, 'drizzle') }).slice(0, schema);
  const digest = createHash('sha256').update(migrations.map(({ hash }) => hash).join());
  return `sorcery_template_${digest.digest('hex').slice(0, 16)}`;
}

async function fill(place: Parameters<typeof connect>[0], schema: number) {
  const connection = await connect(place, createLog('silent'));
  await connection.dbWithoutTimeouts.transaction((tx) => migrate(tx, schema));
  await connection.close();
}

async function embeddedTemplate(schema: number) {
  const template = join(PACKAGE_ROOT, 'node_modules/.cache/sorcery', templateName(schema));
  if (existsSync(template)) return template;
  const draft = `${template}-${randomUUID()}`;
  mkdirSync(draft, { recursive: true });
  await fill({ databaseUrl: undefined, dataDir: draft }, schema);
  try {
    renameSync(draft, template);
  } catch {
    // Another worker was first.
    rmSync(draft, { recursive: true });
  }
  return template;
}

async function postgresTemplate(serverUrl: string, schema: number) {
  if (schema === 0) return 'template0';
  const template = templateName(schema);
  if ((await runSql(serverUrl, 'select from pg_database where datname = $1', [template])).length > 0) return template;
  const draft = freshName();
  await runSql(serverUrl, `create database ${draft} template template0`);
  await fill({ databaseUrl: urlOf(serverUrl, draft), dataDir: '' }, schema);
  // The name is taken if another worker was first.
  await runSql(serverUrl, `alter database ${draft} rename to ${template}`).catch(() =>
    runSql(serverUrl, `drop database ${draft}`),
  );
  return template;
}

async function databaseAt(schema: number, kind: DatabaseKind, serverUrl: string) {
  const dataDir = mkdtempSync(join(tmpdir(), 'sorcery-test-'));
  const name = freshName();
  const env = { SORCERY_DATA_DIR: dataDir, DATABASE_URL: '' };
  if (kind === 'embedded') {
    cpSync(await embeddedTemplate(schema), dataDir, { recursive: true });
  } else {
    await runSql(serverUrl, `create database ${name} template ${await postgresTemplate(serverUrl, schema)}`);
    env.DATABASE_URL = urlOf(serverUrl, name);
  }
  return {
    env,
    async drop() {
      rmSync(dataDir, { recursive: true, force: true });
      if (kind === 'postgres') await runSql(serverUrl, `drop database ${name} with (force)`);
    },
  };
}

/** A database with no tables, as the settings that select it. */
export function emptyDatabase(kind: DatabaseKind, serverUrl = process.env.TEST_DATABASE_URL!) {
  return databaseAt(0, kind, serverUrl);
}

/** A database with this release's tables and no rows. */
export function migratedDatabase(kind: DatabaseKind) {
  return databaseAt(latestSchema(), kind, process.env.TEST_DATABASE_URL!);
}
