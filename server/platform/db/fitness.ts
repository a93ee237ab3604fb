// Whether a database is one that Sorcery can live in.
import { sql } from 'drizzle-orm';
import { type Finding, findingsAbout } from '../finding';
import type { Log } from '../log';
import { StartError } from '../start-error';
import type { Connection } from './connection';
import { currentSchema, latestSchema } from './migrate';
import { execute, only } from './rows';

/** The first version of Postgres with `NULLS NOT DISTINCT`. */
const OLDEST_POSTGRES = 15;

const { ok, warning, problem } = findingsAbout('Database');

interface DatabaseFacts {
  version: number;
  encoding: string;
  role: string;
  schema: string;
  mayCreate: boolean;
  readOnly: boolean;
  syncs: boolean;
}

const FACTS = sql`select current_setting('server_version_num')::int / 10000 as version,
  current_setting('server_encoding') as encoding,
  quote_ident(current_user) as role,
  quote_ident(coalesce(current_schema(), 'public')) as schema,
  coalesce(has_schema_privilege(current_schema(), 'create'), false) as "mayCreate",
  current_setting('transaction_read_only')::boolean as "readOnly",
  current_setting('fsync')::boolean as syncs`;

/** Detects a transaction pooler such as PgBouncer: two of our connections reach the same backend process. */
async function sharesSessions({ db, dbWithoutTimeouts }: Connection): Promise<boolean> {
  if (db === dbWithoutTimeouts) return false;
  const session = sql`select pg_backend_pid() as id`;
  const first = only(await execute<{ id: number }>(db, session));
  return first.id === only(await execute<{ id: number }>(dbWithoutTimeouts, session)).id;
}

export async function checkDatabase(connection: Connection): Promise<Finding[]> {
  const { version, encoding, role, schema, mayCreate, readOnly, syncs } = only(
    await execute<DatabaseFacts>(connection.db, FACTS),
  );
  if (version < OLDEST_POSTGRES) {
    const cure = 'Upgrade it, or leave DATABASE_URL unset to use the embedded database.';
    return [problem(`The database is Postgres ${version}, and Sorcery needs ${OLDEST_POSTGRES} or later. ${cure}`)];
  }
  const stored = await currentSchema(connection.db);
  // These faults stop a new site from starting, but are only warnings for one that already has data.
  const unwise = stored === 0 ? problem : warning;
  const findings: Finding[] = [];
  if (encoding !== 'UTF8') {
    const create = "CREATE DATABASE name ENCODING 'UTF8' LOCALE 'C' TEMPLATE template0";
    const cure =
      stored === 0
        ? `Use one made by: ${create}`
        : `To move, run "sorcery backup FILE", then "sorcery restore FILE" on one made by: ${create}`;
    findings.push(unwise(`The database's encoding is ${encoding}, and what players type needs UTF8. ${cure}`));
  }
  if (await sharesSessions(connection)) {
    const cure = "Use its session mode, or the database's own address.";
    findings.push(unwise(`DATABASE_URL leads to a pooler in transaction mode, which Sorcery cannot rely on. ${cure}`));
  }
  if (readOnly)
    findings.push(problem('The database is read-only. Point DATABASE_URL at the primary, and check that it has room.'));
  if (!mayCreate && stored < latestSchema()) {
    const cure = `As the database's owner, run: GRANT USAGE, CREATE ON SCHEMA ${schema} TO ${role}`;
    findings.push(problem(`The role ${role} may not create tables in the schema ${schema}. ${cure}`));
  }
  if (!syncs) findings.push(warning('Postgres runs with fsync off, so a power cut can ruin the database. Turn it on.'));
  const kind = connection.files ? 'The embedded database' : `Postgres ${version}`;
  return findings.length > 0 ? findings : [ok(`${kind} answers, and ${stored > 0 ? 'holds a site' : 'is empty'}.`)];
}

/** Comes before anything is set up or migrated. */
export async function refuseUnfitDatabase(connection: Connection, log: Log): Promise<void> {
  for (const { verdict, text } of await checkDatabase(connection)) {
    if (verdict === 'problem') throw new StartError(text);
    if (verdict === 'warning') log.warn(text);
  }
}
