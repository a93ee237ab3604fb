import { existsSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { sql } from 'drizzle-orm';
import { type Database, execute, type Transaction } from '../db';
import { currentSchema, holdSchema } from '../db/migrate';
import { isDiskFull } from '../disk';
import { codeOf, StartError } from '../start-error';
import { copiedTables, FORMAT, VERSION } from './catalogue';

const ROWS_PER_LINE = 500;

export const draftOf = (file: string): string => `${file}.partial`;

async function* backupLines(tx: Transaction, total: { rows: number }): AsyncGenerator<string> {
  await holdSchema(tx);
  yield `${JSON.stringify({ format: FORMAT, version: VERSION, schema: await currentSchema(tx) })}\n`;
  for (const { name } of await copiedTables(tx)) {
    await tx.execute(
      sql`declare backup cursor for select row_to_json(t.*)::text as json from ${sql.identifier(name)} t`,
    );
    for (;;) {
      const rows = await execute<{ json: string }>(tx, sql.raw(`fetch ${ROWS_PER_LINE} from backup`));
      if (rows.length === 0) break;
      total.rows += rows.length;
      // A json column keeps its line breaks, which there are only space.
      yield `{"table":${JSON.stringify(name)},"rows":[${rows.map(({ json }) => json.replace(/[\r\n]/g, ' ')).join()}]}\n`;
    }
    await tx.execute(sql`close backup`);
  }
  yield `${JSON.stringify({ total: total.rows })}\n`;
}

/** Writes one snapshot of the database, while the site may go on serving. Returns the number of rows. */
export async function writeBackup(db: Database, file: string): Promise<number> {
  if (existsSync(file)) throw new StartError(`${file} exists already. Choose another name.`);
  // It holds password hashes and hidden cards, and must not look finished until it is.
  const draft = draftOf(file);
  const cannotWrite = (error: unknown): never => {
    throw new StartError(`Cannot write ${file} (${codeOf(error)}).`);
  };
  const handle = await open(draft, 'w', 0o600).catch(cannotWrite);
  const total = { rows: 0 };
  try {
    await db.transaction(
      (tx) => pipeline(backupLines(tx, total), createGzip(), handle.createWriteStream({ flush: true })),
      { isolationLevel: 'repeatable read' },
    );
    await rename(draft, file);
  } catch (error) {
    if (isDiskFull(error)) cannotWrite(error);
    throw error;
  } finally {
    await handle.close();
    await rm(draft, { force: true });
  }
  return total.rows;
}
