import { existsSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { sql } from 'drizzle-orm';
import { type Database, execute, type Transaction } from '../db';
import { currentSchema, holdSchema } from '../db/migrate';
import { isDiskFull } from '../disk';
import { codeOf, StartError } from '../start-error';
import { catalogue, type Copied, FORMAT, VERSION } from './catalogue';

const ROWS_PER_LINE = 500;

export const draftOf = (file: string): string => `${file}.partial`;

async function* backupLines(tx: Transaction, copied: Copied): AsyncGenerator<string> {
  await holdSchema(tx);
  const schema = await currentSchema(tx);
  yield `${JSON.stringify({ format: FORMAT, version: VERSION, schema })}\n`;
  const { tables, foreign } = await catalogue(tx, schema);
  copied.skipped = foreign;
  for (const { name, columns } of tables) {
    const ours = sql`select ${sql.join(columns.map(sql.identifier), sql`, `)} from ${sql.identifier(name)}`;
    await tx.execute(sql`declare backup cursor for select row_to_json(t.*)::text as json from (${ours}) t`);
    for (;;) {
      const rows = await execute<{ json: string }>(tx, sql.raw(`fetch ${ROWS_PER_LINE} from backup`));
      if (rows.length === 0) break;
      copied.rows += rows.length;
      // A json column may hold line breaks as whitespace. Replace them, because each record of the file is one line.
      yield `{"table":${JSON.stringify(name)},"rows":[${rows.map(({ json }) => json.replace(/[\r\n]/g, ' ')).join()}]}\n`;
    }
    await tx.execute(sql`close backup`);
  }
  yield `${JSON.stringify({ total: copied.rows })}\n`;
}

/** Writes the database as `tx` sees it. The caller makes sure that it sees one moment. */
export async function writeSnapshot(tx: Transaction, file: string): Promise<Copied> {
  if (existsSync(file)) throw new StartError(`${file} exists already. Choose another name.`);
  // Write under a temporary name, so that a partial file never looks finished. It holds password hashes and hidden
  // cards.
  const draft = draftOf(file);
  const cannotWrite = (error: unknown): never => {
    throw new StartError(`Cannot write ${file} (${codeOf(error)}).`);
  };
  const handle = await open(draft, 'w', 0o600).catch(cannotWrite);
  const copied: Copied = { rows: 0, skipped: [] };
  try {
    await pipeline(backupLines(tx, copied), createGzip(), handle.createWriteStream({ flush: true }));
    await rename(draft, file);
  } catch (error) {
    if (isDiskFull(error)) cannotWrite(error);
    throw error;
  } finally {
    await handle.close();
    await rm(draft, { force: true });
  }
  return copied;
}

/** Writes one snapshot of the database, while the site may go on serving. */
export function writeBackup(db: Database, file: string): Promise<Copied> {
  return db.transaction((tx) => writeSnapshot(tx, file), { isolationLevel: 'repeatable read' });
}
