import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { sql } from 'drizzle-orm';
import { z } from 'zod';
import { asJson, type Database, type Transaction } from '../db';
import { columnsAt, currentSchema, holdSchema, holdsSite, latestSchema, migrate } from '../db/migrate';
import { codeOf, StartError } from '../start-error';
import { catalogue, type Copied, foreignIn, FORMAT, type DatabaseTable, VERSION, withKeysDeferred } from './catalogue';

const header = z.object({ format: z.literal(FORMAT), version: z.int(), schema: z.int().min(1) });
const body = z.union([
  z.object({ table: z.string(), rows: z.array(z.record(z.string(), z.unknown())) }),
  z.object({ total: z.int() }),
]);

const damaged = (file: string): StartError => new StartError(`${file} is not a whole Sorcery backup.`);

async function* readLines(file: string): AsyncGenerator<unknown> {
  try {
    // The callback ignores errors, because the loop below throws them.
    const input = pipeline(createReadStream(file), createGunzip(), () => undefined);
    for await (const line of createInterface({ input })) if (line.trim()) yield JSON.parse(line);
  } catch (error) {
    throw codeOf(error)?.startsWith('E') ? new StartError(`Cannot read ${file} (${codeOf(error)}).`) : damaged(file);
  }
}

async function refuseIfUsed(tx: Transaction, schema: number): Promise<void> {
  await holdSchema(tx);
  if (await holdsSite(tx)) throw new StartError('This database has data already. Restore into an empty one.');
  if ((await currentSchema(tx)) > schema)
    throw new StartError('This database is newer than the backup. Restore into one with no tables.');
}

async function insert(tx: Transaction, { name, columns }: DatabaseTable, rows: unknown[]): Promise<void> {
  const [table, list] = [sql.identifier(name), sql.join(columns.map(sql.identifier), sql`, `)];
  await tx.execute(sql`insert into ${table} (${list}) overriding system value
    select ${list} from json_populate_recordset(null::${table}, ${asJson(rows)})`);
}

async function advanceCounters(tx: Transaction, { name, counters }: DatabaseTable): Promise<void> {
  for (const column of counters) {
    await tx.execute(sql`select setval(pg_get_serial_sequence(quote_ident(${name}), ${column}), max(${sql.identifier(column)}))
      from ${sql.identifier(name)}`);
  }
}

/** Loads a backup into an empty database, wholly or not at all, and migrates it. */
export async function restoreBackup(db: Database, file: string): Promise<Copied> {
  const lines = readLines(file);
  const { data: head } = header.safeParse((await lines.next()).value);
  if (!head) throw damaged(file);
  if (head.version > VERSION || head.schema > latestSchema()) {
    throw new StartError(`${file} was made by a newer Sorcery. Upgrade this one first.`);
  }

  return db.transaction(async (tx) => {
    await refuseIfUsed(tx, head.schema);
    await migrate(tx, head.schema);
    const { tables } = await catalogue(tx, head.schema);
    const ours = columnsAt(head.schema);
    // A backup from an older release may hold tables and columns that are not ours. They are skipped, and reported.
    const skipped = new Set<string>();
    let [rows, read, total] = [0, 0, -1];
    await tx.execute(sql`truncate heartbeat`);
    await withKeysDeferred(tx, tables, async () => {
      for await (const line of lines) {
        const { data } = body.safeParse(line);
        if (data && 'total' in data) {
          total = data.total;
          continue;
        }
        if (!data) throw damaged(file);
        read += data.rows.length;
        for (const name of foreignIn(ours, data.table, Object.keys(data.rows[0] ?? {}))) skipped.add(name);
        const table = tables.find(({ name }) => name === data.table);
        if (!table) continue;
        await insert(tx, table, data.rows);
        rows += data.rows.length;
      }
      if (read !== total) throw damaged(file);
    });
    for (const table of tables) await advanceCounters(tx, table);
    await migrate(tx);
    return { rows, skipped: [...skipped] };
  });
}
