// A throwaway Postgres cluster from the installed binaries, for tests and benchmarks. It listens on loopback only.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';

const DEBIAN = '/usr/lib/postgresql';

/** The folder that holds `initdb` and `pg_ctl`, if any does. */
export function postgresBinaries() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
  const initdb = [...versions.map((version) => join(DEBIAN, version, 'bin')), ...process.env.PATH.split(delimiter)]
    .map((folder) => join(folder, 'initdb'))
    .find(existsSync);
  return initdb && dirname(realpathSync(initdb));
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Options that start a process as a user who is not root. Postgres refuses to run otherwise. */
export function unprivileged() {
  if (process.getuid?.() !== 0) return {};
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

export async function startPostgres({ durable = false } = {}) {
  const binaries = postgresBinaries();
  if (!binaries) throw new Error('This needs Postgres: install it, so that initdb is on the PATH.');
  const folder = mkdtempSync(join(tmpdir(), 'sorcery-postgres-'));
  const user = unprivileged();
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const call = (program, ...args) =>
    execFileSync(join(binaries, program), ['-D', join(folder, 'data'), ...args], { ...user, cwd: folder });

  const port = await freePort();
  const options = `-p ${port} -h 127.0.0.1 -k "${folder}" -c max_connections=200 -c fsync=${durable ? 'on' : 'off'}`;
  const start = () => call('pg_ctl', 'start', '-w', '-l', join(folder, 'log'), '-o', options);
  // No checkpoint and no goodbye to clients: the next start has to recover, as after a crash.
  const crash = () => call('pg_ctl', 'stop', '-w', '-m', 'immediate');
  call('initdb', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
  start();

  function stop() {
    process.off('exit', stop);
    if (existsSync(join(folder, 'data', 'postmaster.pid'))) crash();
    rmSync(folder, { recursive: true, force: true });
  }
  process.on('exit', stop);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
  return { url: `postgres://postgres@127.0.0.1:${port}/postgres`, start, crash, stop };
}
