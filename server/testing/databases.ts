import { randomUUID } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { openEmbedded } from '../platform/db/embedded';
import { createLog } from '../platform/log';
import { PACKAGE_ROOT } from '../platform/package-root';

export type DatabaseKind = 'embedded' | 'postgres';

/** Creating an embedded database takes seconds, and copying an empty one does not. */
async function emptyEmbedded() {
  const template = join(PACKAGE_ROOT, 'node_modules/.cache/sorcery/empty-database');
  if (existsSync(template)) return template;
  const draft = `${template}-${randomUUID()}`;
  mkdirSync(draft, { recursive: true });
  await (await openEmbedded(draft, createLog('silent'))).close();
  try {
    renameSync(draft, template);
  } catch {
    // Another worker was first.
    rmSync(draft, { recursive: true });
  }
  return template;
}

export async function runSql(url: string, text: string, values?: unknown[]) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

/** A database with no tables, as the settings that select it. */
export async function emptyDatabase(kind: DatabaseKind, serverUrl = process.env.TEST_DATABASE_URL!) {
  const dataDir = mkdtempSync(join(tmpdir(), 'sorcery-test-'));
  const name = `sorcery_${randomUUID().replaceAll('-', '')}`;
  const env = { SORCERY_DATA_DIR: dataDir, DATABASE_URL: '' };
  if (kind === 'embedded') {
    cpSync(await emptyEmbedded(), dataDir, { recursive: true });
  } else {
    await runSql(serverUrl, `create database ${name} template template0`);
    env.DATABASE_URL = Object.assign(new URL(serverUrl), { pathname: name }).href;
  }
  return {
    env,
    async drop() {
      rmSync(dataDir, { recursive: true, force: true });
      if (kind === 'postgres') await runSql(serverUrl, `drop database ${name} with (force)`);
    },
  };
}
